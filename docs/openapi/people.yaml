paths:
  /api/people:
    get:
      summary: "The roster, for anybody"
      description: "Names that begin with `q` come first, then those who played last."
      parameters:
        - { name: q, in: query, schema: { type: string }, description: Part of a name in any case or width }
        - { name: limit, in: query, schema: { type: integer }, description: "5000 at most and by default" }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [people]
                properties:
                  people: { type: array, items: { $ref: "#/components/schemas/RosterPerson" } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    post:
      summary: "Add a person, even if another has the name"
      security: [{ pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string }
                note: { type: string }
      responses:
        "201":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RosterPerson"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/people/list:
    post:
      summary: "Read a list of names, as text or CSV in a usual encoding"
      description: For anybody; it stores nothing. 400 with the line and the cause.
      parameters:
        - { name: column, in: query, schema: { type: integer }, description: The column of names from 1; found by itself when left out }
      requestBody:
        content: { text/plain: {}, text/csv: {} }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NameList"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/people/{person}:
    parameters:
      - { name: person, in: path, required: true, schema: { type: string } }
    post:
      summary: Rename a person or change their note; no record changes
      security: [{ pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string }
                note: { type: string }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RosterPerson"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/people/{person}/merge:
    parameters:
      - { name: person, in: path, required: true, schema: { type: string } }
    post:
      summary: Count all games of this person as those of another
      security: [{ pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [into]
              properties:
                into: { type: string }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RosterPerson"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    delete:
      summary: Undo the merge of this person
      security: [{ pin: [] }]
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RosterPerson"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/people/{person}/head-to-head:
    parameters:
      - { name: person, in: path, required: true, schema: { type: string } }
    get:
      summary: How a person has done against each opponent
      parameters:
        - { name: game, in: query, schema: { type: string }, description: All games when left out }
        - { name: from, in: query, schema: { type: integer }, description: Milliseconds since 1970 }
        - { name: to, in: query, schema: { type: integer }, description: "The same, not included" }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [person, opponents]
                properties:
                  person: { $ref: "#/components/schemas/RosterPerson" }
                  opponents: { type: array, items: { $ref: "#/components/schemas/HeadToHead" } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/ranking:
    get:
      summary: "People by wins, without unnamed players and practice games"
      parameters:
        - { name: game, in: query, schema: { type: string }, description: All games when left out }
        - { name: from, in: query, schema: { type: integer }, description: Milliseconds since 1970 }
        - { name: to, in: query, schema: { type: integer }, description: "The same, not included" }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [ranking]
                properties:
                  ranking: { type: array, items: { $ref: "#/components/schemas/RankingRow" } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/people:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string } }
    post:
      summary: "Say who sits at a table, where a name alone does not tell"
      description: For its referee.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [people]
              properties:
                people:
                  description: By seat. An id; `new` for somebody new of that name; null to leave the seat as it is
                  type: array
                  items: { type: [string, "null"] }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [people]
                properties:
                  people: { type: array, items: { oneOf: [{ $ref: "#/components/schemas/RosterPerson" }, { type: "null" }] } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  schemas:
    RosterPerson:
      type: object
      required: [id, name, note, merged]
      properties:
        id: { type: string }
        name: { type: string }
        note: { type: string, description: Tells namesakes apart; may be empty }
        merged:
          description: Those who were merged into this person
          type: array
          items: { $ref: "#/components/schemas/RosterName" }
    RosterName:
      type: object
      required: [id, name]
      properties:
        id: { type: string }
        name: { type: string }
    NameList:
      type: object
      required: [names, columns, column]
      properties:
        names: { type: array, items: { $ref: "#/components/schemas/ListedName" } }
        columns:
          description: The heading or first cell of each column; empty for a plain list
          type: array
          items: { type: string }
        column: { type: integer, description: "The one that was read, from 1" }
    ListedName:
      type: object
      required: [name, person, repeated]
      properties:
        name: { type: string }
        person: { type: [string, "null"], description: Who has that name on the roster }
        repeated: { type: boolean, description: The name is also higher in the list }
    RankingRow:
      type: object
      required: [rank, person, games, wins, draws, placePoints]
      properties:
        rank: { type: integer }
        person: { $ref: "#/components/schemas/RosterName" }
        games: { type: integer }
        wins: { type: integer, description: "Shared ones too, unless all were level" }
        draws: { type: integer, description: Games in which all were level }
        placePoints:
          description: "The mean share of opponents beaten, a tie counting half"
          type: number
    HeadToHead:
      type: object
      required: [person, ahead, level, behind]
      properties:
        person: { $ref: "#/components/schemas/RosterName" }
        ahead: { type: integer }
        level: { type: integer }
        behind: { type: integer }
