paths:
  /api/dice:
    get:
      summary: Every dice source
      responses:
        "200": { $ref: "#/components/responses/Overview" }
  /api/dice/live:
    get:
      summary: A WebSocket that sends the same at once and after changes, at most ten times a second
      responses:
        "101": { description: Each message is an Overview }
  /api/dice/throws:
    post:
      summary: A throw from a Wi-Fi die or a script
      security: [{ token: [] }]
      description: The token is the one from /api/dice/token, not a table's.
      parameters:
        - name: name
          in: query
          description: Each name is a source of its own; the 16 most recently heard are kept
          schema: { type: string, maxLength: 40, default: HTTP }
        - name: key
          in: query
          description: A throw with the same key as this source's last one is not counted again
          schema: { type: string, maxLength: 40 }
      requestBody:
        required: true
        description: One line, as a serial die prints it
        content: { text/plain: { schema: { type: string, maxLength: 1024, examples: ["4 3"] } } }
      responses:
        "200":
          description: The throw, once any roll that it made is on disk
          content: { application/json: { schema: { $ref: "#/components/schemas/Throw" } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/dice/token:
    get:
      summary: The token for posted throws, which is made when it is first asked for
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Token" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    post:
      summary: Replace that token
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Token" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/dice/lesson/begin:
    post:
      summary: Keep a serial die's throws from every table for two minutes, while it is taught
      security: [{ pin: [] }]
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/dice/lesson/end:
    post:
      summary: Let its throws count again
      security: [{ pin: [] }]
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/dice/teach:
    post:
      summary: Learn a serial die's pattern from all the throws of a lesson so far
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [source, examples]
              properties:
                source: { type: string }
                examples:
                  type: array
                  minItems: 1
                  maxItems: 12
                  items:
                    required: [lines, faces]
                    properties:
                      lines: { type: array, minItems: 1, maxItems: 40, items: { type: string } }
                      faces: { type: array, minItems: 1, maxItems: 2, items: { type: integer } }
      responses:
        "200":
          description: The saved pattern, or null while more throws are needed
          content:
            application/json:
              schema: { properties: { pattern: { type: [array, "null"], items: { type: string } } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/dice/forget:
    post:
      summary: Forget a serial die's pattern
      security: [{ pin: [] }]
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/dice/recount:
    post:
      summary: Empty a source's histogram
      security: [{ pin: [] }]
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/dice/claim:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Take a free source, or wait in line for one that another table holds
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/TableDice" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/dice/release:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Hand a source over, free it, or withdraw a claim. For the referee
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/TableDice" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/dice/take:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Take a source from whichever table holds it, such as an abandoned one
      security: [{ pin: [] }]
      requestBody: { $ref: "#/components/requestBodies/Source" }
      responses:
        "200": { $ref: "#/components/responses/TableDice" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/dice/takeback:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Take back a face that waits for its partner
      security: [{ token: [] }]
      responses:
        "200": { $ref: "#/components/responses/TableDice" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/dice/order:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Choose which die is first. With neither swapped nor before, the source's pair is undone
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [source]
              properties:
                source: { type: string }
                swapped: { type: boolean, description: For a source that gives two faces at once }
                before: { type: string, description: The source that gives the second face }
      responses:
        "200": { $ref: "#/components/responses/TableDice" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  requestBodies:
    Source:
      required: true
      content:
        application/json:
          schema: { required: [source], properties: { source: { type: string } } }
  responses:
    Token:
      description: The token
      content: { application/json: { schema: { properties: { token: { type: string } } } } }
    TableDice:
      description: The table's dice now. Outside the set-up the answer is 409
      content: { application/json: { schema: { $ref: "#/components/schemas/TableDice" } } }
    Overview:
      description: The sources, and by id the patterns of those that have been taught
      content:
        application/json:
          schema: { $ref: "#/components/schemas/DiceOverview" }
  schemas:
    DiceOverview:
      required: [sources, patterns]
      properties:
        sources: { type: array, items: { $ref: "#/components/schemas/Source" } }
        patterns:
          type: object
          additionalProperties: { type: array, items: { type: string } }
    TableDice:
      required: [held, claimed, first, note]
      properties:
        held: { type: array, items: { type: string }, description: Source ids }
        claimed: { type: array, items: { type: string } }
        first:
          type: [object, "null"]
          required: [face, source]
          properties: { face: { type: integer }, source: { type: string } }
        note:
          description: Why the last throw placed nothing
          type: [object, "null"]
          required: [code, source]
          properties:
            code: { enum: [unsure, lost, other-die, too-many, not-saved] }
            source: { type: string }
    Throw:
      type: [object, "null"]
      required: [faces, table]
      properties:
        faces: { type: array, items: { type: integer } }
        table: { type: [string, "null"], description: The id of the table that took it }
    Holder:
      required: [id, game, players]
      properties:
        id: { type: string }
        game: { type: string }
        players: { type: array, items: { type: string } }
    Source:
      required:
        [id, kind, name, state, detail, battery, table, claimants, swapped, before, last, lines, fairness]
      properties:
        id: { type: string }
        kind: { enum: [serial, gpio, bluetooth, camera, http] }
        name: { type: string }
        state: { enum: [ready, waiting, unavailable] }
        detail: { $ref: "bluetooth.yaml#/components/schemas/Sentence" }
        battery: { type: [integer, "null"], description: In percent }
        table: { oneOf: [{ $ref: "#/components/schemas/Holder" }, { type: "null" }] }
        claimants: { type: array, items: { $ref: "#/components/schemas/Holder" } }
        swapped: { type: boolean }
        before: { type: [string, "null"] }
        last: { $ref: "#/components/schemas/Throw" }
        lines:
          description: The latest 40
          type: array
          items:
            required: [number, text]
            properties: { number: { type: integer }, text: { type: string } }
        fairness:
          required: [counts, chiSquare, verdict, needed]
          properties:
            counts: { type: array, items: { type: integer }, description: Of the faces 1 to 6 }
            chiSquare: { type: number }
            verdict: { enum: [too-few, fair, uneven] }
            needed: { type: integer, description: How many more throws the test needs }
