paths:
  /api/tables/{id}/photo:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Read the dice in a photo
      description: >-
        Nothing is stored or played: send the roll as a move. Over 20 MB or 64 megapixels gets 413,
        another format 400, and one that there is no memory for just now 429.
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { image/jpeg: {}, image/png: {} }
      responses:
        "200":
          description: What the photo shows once it is the right way up
          content: { application/json: { schema: { $ref: "#/components/schemas/Sighting" } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/camera:
    get:
      summary: The tray camera's state
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Tray" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/camera/frame:
    get:
      summary: Its latest frame; 404 no-picture when there is none
      security: [{ pin: [] }]
      responses:
        "200": { description: The whole frame, content: { image/jpeg: {} } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/camera/area:
    put:
      summary: Mark where dice count
      security: [{ pin: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Area" } } }
      responses:
        "200": { $ref: "#/components/responses/Tray" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  responses:
    Tray:
      description: The camera as it is now
      content: { application/json: { schema: { $ref: "#/components/schemas/TrayView" } } }
  schemas:
    TrayView:
      type: object
      required: [enabled, problem, area, sighting, frames]
      properties:
        enabled: { type: boolean }
        frames: { type: integer, description: How many the camera has given since the service started }
        problem:
          type: [object, "null"]
          description: Why there is no picture, by language
          additionalProperties: { type: string }
        area: { $ref: "#/components/schemas/Area" }
        sighting:
          description: Measured within the area. It has no dice while anything moves, and is null with no picture
          oneOf: [{ $ref: "#/components/schemas/Sighting" }, { type: "null" }]
    Area:
      type: object
      description: In percent from the picture's top left corner, and at least 10 wide and high
      required: [left, top, right, bottom]
      properties:
        left: { type: integer, minimum: 0, maximum: 90 }
        top: { type: integer, minimum: 0, maximum: 90 }
        right: { type: integer, minimum: 10, maximum: 100 }
        bottom: { type: integer, minimum: 10, maximum: 100 }
    Sighting:
      type: object
      required: [sure, dice]
      properties:
        sure: { type: boolean, description: False when any part of the picture is in doubt }
        dice:
          type: array
          description: From left to right
          items:
            type: object
            required: [x, y, size, face, sure]
            properties:
              x: { type: number, description: "Its middle, as a share of the width" }
              y: { type: number, description: "Its middle, as a share of the height" }
              size: { type: number, description: "Its edge, as a share of the width" }
              face: { type: integer, minimum: 1, maximum: 6, description: A guess unless it is sure }
              sure: { type: boolean }
    TableCamera:
      type: object
      description: What the camera that follows a table has to say
      required: [state, question, text, cells, move, choices]
      properties:
        state: { type: string, enum: [starting, watching, question, illegal, stopped, finished] }
        question: { type: integer, description: Send it back with an answer }
        text:
          type: [object, "null"]
          description: The question, the broken rule, or why it has stopped, by language
          additionalProperties: { type: string }
        cells: { type: array, items: { type: string } }
        move:
          description: The illegal move
          oneOf: [{ $ref: "state.yaml#/components/schemas/MoveParts" }, { type: "null" }]
        choices:
          type: array
          description: What may have happened, the likeliest first
          items:
            type: object
            required: [takeBack, moves]
            properties:
              takeBack: { type: boolean, description: The last move is taken back first }
              moves: { type: array, items: { $ref: "state.yaml#/components/schemas/MoveParts" } }
