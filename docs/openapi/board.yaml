paths:
  /api/lessons:
    get:
      summary: The boxes that have been taught
      responses:
        "200":
          description: The lessons
          content: { application/json: { schema: { type: object, required: [lessons], properties: { lessons: { type: array, items: { $ref: "#/components/schemas/LessonId" } } } } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    put:
      summary: Teach a box, in place of its earlier lesson
      description: >-
        A named box needs its profile first, or it gets 404 unknown-profile. At most 12 MB.
      security: [{ pin: [] }]
      parameters:
        - { $ref: "#/components/parameters/LessonGame" }
        - { $ref: "#/components/parameters/LessonBox" }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/LessonDraft" } } }
      responses:
        "200":
          description: What was learnt
          content: { application/json: { schema: { $ref: "#/components/schemas/Taught" } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    delete:
      summary: Forget a lesson
      security: [{ pin: [] }]
      parameters:
        - { $ref: "#/components/parameters/LessonGame" }
        - { $ref: "#/components/parameters/LessonBox" }
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/lessons/corners:
    post:
      summary: Look for the grid in a draft's last photo, which needs no corners
      security: [{ pin: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/LessonDraft" } } }
      responses:
        "200":
          description: Null where none was found
          content: { application/json: { schema: { type: object, required: [corners], properties: { corners: { oneOf: [{ $ref: "#/components/schemas/Quad" }, { type: "null" }] } } } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/lessons/file:
    get:
      summary: A lesson, its photos and its profile as one file
      security: [{ pin: [] }]
      parameters:
        - { $ref: "#/components/parameters/LessonGame" }
        - { $ref: "#/components/parameters/LessonBox" }
      responses:
        "200": { description: The zip, content: { application/zip: {} } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    post:
      summary: Load such a file
      description: >-
        Its profile is added unless the host has one of that name. 409 lesson-exists if that box is taught already.
      security: [{ pin: [] }]
      parameters:
        - { $ref: "#/components/parameters/LessonGame" }
        - { name: replace, in: query, schema: { type: boolean }, description: "Replace the lesson that is there" }
      requestBody:
        required: true
        content: { application/zip: {} }
      responses:
        "200":
          description: What was learnt
          content: { application/json: { schema: { $ref: "#/components/schemas/Taught" } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/lessons/piece:
    get:
      summary: The owner's picture of one piece; 404 no-lesson if it was not taught
      parameters:
        - { $ref: "#/components/parameters/LessonGame" }
        - { $ref: "#/components/parameters/LessonBox" }
        - { name: name, in: query, required: true, schema: { type: string }, description: "As in a lesson, such as road NE" }
      responses:
        "200": { description: A small square, content: { image/jpeg: {} } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/lessons/examples:
    post:
      summary: Keep crops of a photo as further examples
      description: >-
        The lesson keeps the newest 40. Names that it has not been taught are passed over.
      security: [{ pin: [] }]
      parameters:
        - { $ref: "#/components/parameters/LessonGame" }
        - { $ref: "#/components/parameters/LessonBox" }
        - { name: corners, in: query, schema: { type: string }, description: "A Quad as JSON, for a board that was not found" }
        - { name: table, in: query, schema: { type: string }, description: "A table whose game says which way round pieces on a bare table are" }
        - { name: cells, in: query, required: true, schema: { type: string }, description: "Piece names by cell, as JSON" }
      requestBody:
        required: true
        content: { image/jpeg: {}, image/png: {} }
      responses:
        "200":
          description: How many were added
          content: { application/json: { schema: { type: object, required: [added], properties: { added: { type: integer } } } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/board/photo:
    post:
      summary: Read a photo of a board, or of pieces on a bare table
      description: >-
        Nothing is stored or played. A box with no lesson is read with another of its game, and 404 no-lesson means that there is none. The limits are those for a photo of dice.
      parameters:
        - { $ref: "#/components/parameters/LessonGame" }
        - { $ref: "#/components/parameters/LessonBox" }
        - { name: corners, in: query, schema: { type: string }, description: "A Quad as JSON, for a board that was not found" }
        - { name: table, in: query, schema: { type: string }, description: "A table whose game says which way round pieces on a bare table are" }
      requestBody:
        required: true
        content: { image/jpeg: {}, image/png: {} }
      responses:
        "200":
          description: What it shows
          content: { application/json: { schema: { $ref: "#/components/schemas/BoardPhoto" } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/camera:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    put:
      summary: Lend the host's camera to this table
      description: >-
        409 no-camera or camera-in-use, or 404 no-lesson.
      security: [{ pin: [] }]
      parameters:
        - { name: take, in: query, schema: { type: boolean }, description: "Take it from a game that is not over" }
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    delete:
      summary: Stop following; at an event, the referee only
      security: [{ token: [] }]
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    get:
      summary: What the camera last read; 409 not-lent at any other table
      security: [{ token: [] }]
      responses:
        "200":
          description: The live view
          content: { application/json: { schema: { $ref: "#/components/schemas/FollowView" } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/camera/frame:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    get:
      summary: Its latest frame; 404 no-picture when there is none
      security: [{ token: [] }]
      responses:
        "200": { description: The whole frame, content: { image/jpeg: {} } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/camera/corners:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    put:
      summary: Say where a board is that the camera does not find
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [corners], properties: { corners: { $ref: "#/components/schemas/Quad" } } } } }
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/tables/{id}/camera/answer:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: Take one of the camera's choices; 409 question-closed if the table has moved on
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [question, choice], properties: { question: { type: integer }, choice: { type: integer, minimum: 0 } } } } }
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  parameters:
    LessonGame: { name: game, in: query, required: true, schema: { type: string } }
    LessonBox: { name: box, in: query, schema: { type: string }, description: The name of its profile }
  schemas:
    Quad:
      type: array
      description: Four points, clockwise from the one at cell 1-1, as shares of the picture's width and height
      items: { type: array, items: { type: number } }
    LessonId:
      type: object
      required: [game, box]
      properties:
        game: { type: string }
        box: { type: string, description: Empty for a box with no profile }
    LessonDraft:
      type: object
      required: [rows, columns, photos]
      properties:
        rows: { type: integer }
        columns: { type: integer }
        photos:
          type: array
          description: One to three, the bare board first
          items:
            type: object
            required: [file]
            properties:
              file: { type: string, description: A JPEG or PNG in Base64 }
              corners: { $ref: "#/components/schemas/Quad" }
              cells: { type: object, additionalProperties: { type: string } }
    Taught:
      type: object
      required: [game, box, lookAlikes]
      properties:
        game: { type: string }
        box: { type: string }
        lookAlikes:
          type: array
          items:
            type: object
            required: [first, second]
            properties: { first: { type: string }, second: { type: string } }
    SeenCell:
      type: object
      required: [cell, sure, candidates, outline]
      properties:
        cell: { type: string }
        sure: { type: boolean }
        candidates:
          type: array
          description: Piece names, the best first, with empty text for no piece. A hidden cell has none
          items: { type: string }
        outline: { $ref: "#/components/schemas/Quad" }
    BoardSighting:
      type: object
      required: [corners, cells, advice]
      properties:
        corners:
          description: Null when nothing was found
          oneOf: [{ $ref: "#/components/schemas/Quad" }, { type: "null" }]
        cells: { type: array, description: All but those that are surely empty, items: { $ref: "#/components/schemas/SeenCell" } }
        advice:
          type: array
          description: What to do about glare, blur, distance or slant, each by language
          items: { type: object, additionalProperties: { type: string } }
    BoardPhoto:
      type: object
      required: [sighting, taught]
      properties:
        sighting: { $ref: "#/components/schemas/BoardSighting" }
        taught: { type: array, description: The lesson's pieces in every turn, items: { type: string } }
    FollowView:
      type: object
      required: [still, sighting]
      properties:
        still: { type: boolean }
        sighting: { oneOf: [{ $ref: "#/components/schemas/BoardSighting" }, { type: "null" }] }
