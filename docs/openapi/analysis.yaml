paths:
  /api/analysis/position:
    post:
      summary: The value of a Tokyo Doves position, and best play from it
      description: While an event's organiser has shut analysis, it gets 403 `analysis-shut`, as do hints, reviews and the opponent.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [position]
              properties:
                position: { type: string, examples: ["b;B"] }
                turn: { enum: [red, green], default: red }
                returns: { enum: ["off", "on"], default: "off" }
                both: { enum: [mover-loses, mover-wins, draw], default: mover-loses }
                move: { type: string, description: Played first; 422 if it is refused }
                depth: { $ref: "#/components/schemas/Depth" }
                job: { $ref: "#/components/schemas/Job" }
      responses:
        "200":
          description: The line runs to the end when that is forced, and is otherwise one action
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Analysis" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/analysis/puzzle:
    post:
      summary: A position in which exactly one action wins in so many plies
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [number]
              properties:
                number: { type: integer, minimum: 1 }
                plies: { enum: [3, 5, 7, 9], default: 3 }
                returns: { enum: ["off", "on"], default: "off" }
                job: { $ref: "#/components/schemas/Job" }
      responses:
        "200":
          description: The puzzle, whose solution is `best`
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Solved" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/analysis/jobs/{job}:
    delete:
      summary: Cancel a search, whose own request then gets 409 `analysis-stopped`
      parameters:
        - { name: job, in: path, required: true, schema: { $ref: "#/components/schemas/Job" } }
      responses:
        "204": { description: It is not running }
  /api/analysis/tables/{id}/review:
    post:
      summary: Each of the last 300 moves, judged
      description: Before the end it needs help to be on, or the referee's token, and the table is told. At an event's table only a referee may ask.
      security: [{}, { token: [] }]
      parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              properties:
                depth: { $ref: "#/components/schemas/Depth" }
                job: { $ref: "#/components/schemas/Job" }
      responses:
        "200":
          description: The start, and the game after each move
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameReview" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/analysis/tables/{id}/threats:
    get:
      summary: Whose boss one action could enclose; needs help to be on
      parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
      responses:
        "200":
          description: The seats in danger
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Threatened" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/analysis/tables/{id}/hint:
    get:
      summary: A best action for the player to move; needs help to be on
      parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
      responses:
        "200":
          description: The action, and the position's value
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Hint" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/analysis/tables/{id}/opponent:
    get:
      summary: The practice opponent's action, when green is to move. It is not played.
      parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
      responses:
        "200":
          description: The action
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OpponentMove" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  schemas:
    Depth: { type: integer, minimum: 1, maximum: 99, default: 9, description: In plies }
    Job:
      type: string
      pattern: "^[\\w-]{1,64}$"
      description: A name that the client makes up, by which it can cancel the search
    Value:
      description: For the player to move
      required: [outcome, plies]
      properties:
        outcome: { enum: [win, loss, unknown] }
        plies:
          type: integer
          description: The exact distance; for `unknown`, how far the search got
    Solved:
      description: "`best` and `value` are null when nobody is to move"
      required: [game, best, bestParts, value]
      properties:
        game: { $ref: "state.yaml#/components/schemas/DovesGame" }
        best: { type: [string, "null"] }
        value: { oneOf: [{ $ref: "#/components/schemas/Value" }, { type: "null" }] }
        bestParts: { oneOf: [{ $ref: "state.yaml#/components/schemas/MoveParts" }, { type: "null" }] }
    Analysis:
      allOf: [{ $ref: "#/components/schemas/Solved" }]
      required: [line]
      properties:
        line: { type: array, items: { $ref: "#/components/schemas/LineStep" } }
    LineStep:
      required: [move, parts, game]
      properties:
        move: { type: string }
        parts: { $ref: "state.yaml#/components/schemas/MoveParts" }
        game: { $ref: "state.yaml#/components/schemas/DovesGame" }
    GameReview:
      required: [depth, complete, turningPoint, steps]
      properties:
        depth:
          type: integer
          description: >-
            The odd depth that was finished for every move. Losses are sought one ply deeper, and a
            forced win is traced back as deep as it takes.
        complete: { type: boolean, description: False if time ran out before that tracing ended }
        turningPoint:
          type: [integer, "null"]
          description: The number of the last missed win or losing move
        steps: { type: array, items: { $ref: "#/components/schemas/ReviewStep" } }
    ReviewStep:
      allOf: [{ $ref: "#/components/schemas/Solved" }]
      required: [number, move, mark]
      properties:
        number: { type: integer }
        move: { type: [string, "null"] }
        mark:
          enum: [fastest-win, slower-win, missed-win, losing-move, best-defence, weaker-defence, quiet, null]
    Threatened:
      required: [revision, threatened]
      properties:
        revision: { type: integer }
        threatened: { type: array, items: { enum: [red, green] } }
    Hint:
      required: [revision, move, parts, value]
      properties:
        revision: { type: integer }
        move: { type: string }
        parts: { $ref: "state.yaml#/components/schemas/MoveParts" }
        value: { $ref: "#/components/schemas/Value" }
    OpponentMove:
      required: [revision, move, parts]
      properties:
        revision: { type: integer }
        move: { type: string }
        parts: { $ref: "state.yaml#/components/schemas/MoveParts" }
