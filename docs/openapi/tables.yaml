paths:
  /api/tables:
    post:
      summary: Start a table from a record, with or without moves
      description: >-
        The record's `id`, `date` and `length` are kept. The tokens are always those of the new
        table, never those of a stored copy of the game.
      parameters:
        - name: Idempotency-Key
          in: header
          description: >-
            Makes the request safe to send again: a retry gets 200 and the same answer, and another
            record or other options 409 `key-reused`. Without it a new table is always made.
          schema: { type: string, minLength: 16, maxLength: 200 }
        - name: options
          in: query
          content:
            application/json: { schema: { $ref: "table-state.yaml#/components/schemas/Options" } }
        - name: ifNew
          in: query
          description: 409 `already-stored`, with its `id`, if the history has this game
          schema: { type: boolean, default: false }
        - name: rematchOf
          in: query
          description: >-
            The table whose phones are to follow; send one of its tokens. 409 `rematch-exists`,
            with the `id`, if it has one
          schema: { type: string }
      requestBody: { $ref: "#/components/requestBodies/Record" }
      responses:
        "200": { $ref: "#/components/responses/Tokens" }
        "201": { $ref: "#/components/responses/Tokens" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    get:
      summary: Search the history, newest first
      parameters:
        - { name: q, in: query, description: Part of a name or a whole id, schema: { type: string } }
        - { name: status, in: query, schema: { $ref: "state.yaml#/components/schemas/Status" } }
        - { name: game, in: query, schema: { type: string } }
        - { name: person, in: query, description: A person's id, schema: { type: string } }
        - { name: event, in: query, description: An event's id, schema: { type: string } }
        - { name: ids, in: query, description: Ids separated by commas, schema: { type: string } }
        - { name: offset, in: query, schema: { type: integer, minimum: 0, default: 0 } }
        - { name: limit, in: query, schema: { type: integer, maximum: 500, default: 50 } }
      responses:
        "200":
          description: One page of games
          content:
            application/json:
              schema:
                required: [tables]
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
          description: One page of steps, whose games list no legal moves. It ends early at 8 MiB
          content:
            application/json:
              schema:
                required: [total, steps, next]
                properties:
                  total: { type: integer }
                  next: { type: [integer, "null"], description: The `from` of the next page }
                  steps:
                    type: array
                    items:
                      required: [move, game]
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
      description: >-
        Moves that were inferred together go together. Against the practice opponent it goes back
        to before the player's own move. At an event's table a player only asks.
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/Change" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/takeback/answer:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Agree to the take-back that another seat has asked for, decline it, or withdraw it
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{ $ref: "#/components/schemas/Change" }]
              required: [accept]
              properties: { accept: { type: boolean } }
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
  /api/tables/{id}/seats:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: The seats' tokens, for the referee or, outside an event, the player token
      security: [{ token: [] }]
      responses:
        "200":
          description: By seat
          content: { application/json: { schema: { $ref: "#/components/schemas/SeatTokens" } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/rematch:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: The link to the rematch, for the holder of one of this table's. A seat follows its name
      security: [{ token: [] }]
      responses:
        "200":
          description: The same role at the new table
          content: { application/json: { schema: { $ref: "#/components/schemas/RematchLink" } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/refusals:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: The last 10 refused moves since the table was loaded. Referee only
      security: [{ token: [] }]
      responses:
        "200":
          description: Oldest first
          content: { application/json: { schema: { $ref: "#/components/schemas/Refusals" } } }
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
      parameters: [{ $ref: "#/components/parameters/Ping" }]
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
  /api/hall:
    get:
      summary: The tables in use during the last hour, games in play first
      responses:
        "200":
          description: Each is a TableState without `legal`, `choices`, `declarations` and `events`
          content:
            application/json:
              schema:
                required: [tables]
                properties: { tables: { type: array, items: { type: object } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/hall/live:
    get:
      summary: The same as a WebSocket, at most once a second
      responses:
        "101": { description: Each message is the whole hall }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/hall/events:
    get:
      summary: The same as server-sent events
      parameters: [{ $ref: "#/components/parameters/Ping" }]
      responses:
        "200":
          description: Unnamed events, each the whole hall on one data line
          content: { text/event-stream: { schema: { type: string } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  parameters:
    Ping:
      name: ping
      in: query
      description: Sends an event named `ping` every 10 s, in place of a comment
      schema: { type: boolean, default: false }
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
            description: Either `move`, or `moves` with `inferred`
            properties:
              move: { type: string, example: 1P road 4-2 ES }
              moves:
                description: Turns and rolls of any seats, played all or none as one revision
                type: array
                maxItems: 64
                items: { type: string }
              inferred: { const: true }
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
          schema: { $ref: "#/components/schemas/TableTokens" }
  schemas:
    SeatTokens:
      required: [seatTokens]
      properties:
        seatTokens: { type: object, additionalProperties: { type: string } }
    TableTokens:
      allOf: [{ $ref: "#/components/schemas/SeatTokens" }]
      required: [id, refereeToken, playerToken]
      properties:
        id: { type: string }
        refereeToken: { type: string }
        playerToken: { type: string }
    RematchLink:
      required: [id, role, token]
      properties: { id: { type: string }, role: { type: string }, token: { type: string } }
    Refusals:
      required: [refusals]
      properties:
        refusals:
          type: array
          items:
            required: [revision, role, move, reason, message]
            properties:
              revision: { type: integer }
              role: { type: string }
              move: { type: string }
              reason: { type: string }
              message: { $ref: "games.yaml#/components/schemas/GameText" }
    Change:
      required: [revision]
      properties:
        revision: { type: integer, description: The one that the client last saw }
        key: { type: string, maxLength: 200, description: Makes the request safe to send again }
        by: { type: string, maxLength: 40, description: The sender's name }
        note: { type: string, maxLength: 200, description: A reason for the record }
