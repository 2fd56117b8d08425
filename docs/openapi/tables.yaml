paths:
  /api/tables:
    post:
      summary: Start a table from a record, with or without moves
      requestBody: { $ref: "#/components/requestBodies/Record" }
      responses:
        "201": { $ref: "#/components/responses/Tokens" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    get:
      summary: Search the history, newest first
      parameters:
        - { name: q, in: query, description: Part of a name, schema: { type: string } }
        - { name: status, in: query, schema: { $ref: "state.yaml#/components/schemas/Status" } }
        - { name: offset, in: query, schema: { type: integer, minimum: 0, default: 0 } }
        - { name: limit, in: query, schema: { type: integer, maximum: 500, default: 50 } }
      responses:
        "200":
          description: One page of games
          content:
            application/json:
              schema:
                properties:
                  tables: { type: array, items: { $ref: "table-state.yaml#/components/schemas/Summary" } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/check:
    post:
      summary: Replay a record and store nothing
      description: After a refusal, the game is as it stood before that move, and `refused` is set.
      requestBody: { $ref: "#/components/requestBodies/Record" }
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: The table's state
      responses:
        "200": { $ref: "#/components/responses/State" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    delete:
      summary: Delete the game for good
      security: [{ pin: [] }]
      responses:
        "204": { description: Deleted }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/record:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: The record as it stands
      responses:
        "200":
          description: The record, in UTF-8
          content: { text/plain: { schema: { type: string } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/replay:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: The start, and the game after each move in effect
      parameters:
        - { name: from, in: query, schema: { type: integer, minimum: 0, default: 0 } }
        - { name: limit, in: query, schema: { type: integer, maximum: 500, default: 500 } }
      responses:
        "200":
          description: One page of steps, whose games list no legal moves
          content:
            application/json:
              schema:
                properties:
                  total: { type: integer }
                  steps:
                    type: array
                    items:
                      properties:
                        move: { type: [string, "null"] }
                        game: { $ref: "state.yaml#/components/schemas/Game" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/try:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: The game as it would be after a move, which is not played
      requestBody:
        required: true
        content:
          application/json:
            schema: { required: [move], properties: { move: { type: string } } }
      responses:
        "200": { $ref: "#/components/responses/Game" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/moves:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Play a move. A ruling needs the referee's token, and a seat's token moves only that seat
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Move" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/takeback:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Take back the latest move, with the token that entered it or its seat's
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Change" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/undo:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Undo the last move in effect, also after the end. Referee only
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Change" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/redo:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Play the last undone move again. Referee only
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Change" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/options:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Change the options that the body names. Referee only
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Options" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/revoke:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Replace the player's and the seats' tokens. Referee only
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Change" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/role:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: What a token may do
      security: [{ token: [] }]
      responses:
        "200":
          description: "`referee`, `player`, or a seat"
          content: { application/json: { schema: { properties: { role: { type: string } } } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/tokens:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: All the table's tokens. Referee only
      security: [{ token: [] }]
      responses:
        "200": { $ref: "#/components/responses/Tokens" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/recover:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Replace the referee's token
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Tokens" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/events:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: The whole state at once, then after each change, as server-sent events
      responses:
        "200":
          description: Unnamed events, each a TableState on one data line
          content: { text/event-stream: { schema: { type: string } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/live:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: The same as a WebSocket
      responses:
        "101": { description: Each message is a TableState }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/hall/live:
    get:
      summary: The tables in use during the last hour, as a WebSocket, at most once a second
      responses:
        "101":
          description: Each message has `tables`, a list of TableState without `legal` and `events`
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  requestBodies:
    Record:
      required: true
      content: { text/plain: { schema: { type: string, example: "game: doves" } } }
    Change:
      required: true
      content: { application/json: { schema: { $ref: "#/components/schemas/Change" } } }
    Move:
      required: true
      content:
        application/json:
          schema:
            allOf: [{ $ref: "#/components/schemas/Change" }]
            required: [move]
            properties: { move: { type: string, example: 1P road 4-2 ES } }
    Options:
      required: true
      content:
        application/json:
          schema:
            allOf: [{ $ref: "#/components/schemas/Change" }]
            required: [options]
            properties: { options: { $ref: "table-state.yaml#/components/schemas/Options" } }
  responses:
    State:
      description: The table's state. After a change, it is on disk
      content: { application/json: { schema: { $ref: "table-state.yaml#/components/schemas/TableState" } } }
    Game:
      description: The game
      content: { application/json: { schema: { $ref: "state.yaml#/components/schemas/Game" } } }
    Tokens:
      description: The table's id and tokens
      content:
        application/json:
          schema:
            properties:
              id: { type: string }
              refereeToken: { type: string }
              playerToken: { type: string }
              seatTokens: { type: object, additionalProperties: { type: string } }
  schemas:
    Change:
      required: [revision]
      properties:
        revision: { type: integer, description: The one that the client last saw }
        key: { type: string, maxLength: 200, description: Makes the request safe to send again }
        by: { type: string, maxLength: 40, description: The sender's name }
        note: { type: string, maxLength: 200, description: A reason for the record }
