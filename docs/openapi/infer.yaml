paths:
  /api/tables/{id}/infer:
    parameters: [{ $ref: "../openapi.yaml#/components/parameters/TableId" }]
    post:
      summary: The moves that lead to the real table. Nothing is played; send them to /moves
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [cells]
              properties:
                cells:
                  description: >-
                    Piece names by row and column, as in a lesson; Doves at any offset. A cell that is
                    left out is empty, `?` is unseen, and `road NE|road NS|empty` is in doubt. `cat black
                    red on NE` gives the road under a cat
                  type: object
                  additionalProperties: { type: string }
                  example: { 1-1: sweet, 4-2: road ES, 4-3: base 1P }
                next:
                  description: Whose turn it is, or `nobody` after the end. Without it, the fewest moves are taken
                  type: [string, "null"]
      responses:
        "200":
          description: What must have happened since that revision
          content:
            application/json:
              schema:
                allOf: [{ $ref: "#/components/schemas/Inference" }]
                required: [revision]
                properties: { revision: { type: integer } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  schemas:
    Inference:
      required: [result]
      properties:
        result: { enum: [unchanged, moves, question, impossible, undecided] }
        explanations:
          description: With `moves`. The likeliest first; all give the same board and score
          type: array
          items: { $ref: "#/components/schemas/Explanation" }
        otherwise:
          description: With `moves`, the one illegal move that would look the same
          $ref: "#/components/schemas/Inference"
        text:
          description: The question, or why it is impossible or undecided
          $ref: "games.yaml#/components/schemas/GameText"
        cells: { $ref: "state.yaml#/components/schemas/Words" }
        answers:
          description: With `question`, the likeliest first
          type: array
          items: { $ref: "#/components/schemas/InferenceAnswer" }
        reason: { type: string, description: "A refusal's code; `hidden` or `too-long` when undecided" }
        move: { type: string, description: "With `impossible`, the illegal move that would explain it" }
        parts: { $ref: "state.yaml#/components/schemas/MoveParts" }
        correction: { type: string, description: A referee's move that makes the game match the table }
    Explanation:
      required: [moves, parts, unseen, turn]
      properties:
        moves: { $ref: "state.yaml#/components/schemas/Words" }
        parts: { type: array, items: { $ref: "state.yaml#/components/schemas/MoveParts" } }
        unseen: { type: integer, description: How many of the moves left no mark on the table }
        turn: { type: [string, "null"], description: Who is next after them }
    InferenceAnswer:
      required: [label, seat, piece, then]
      properties:
        label: { $ref: "games.yaml#/components/schemas/GameText" }
        seat: { type: [string, "null"], description: "The player whom the label names, if it is just that" }
        piece: { type: [string, "null"], description: The name of the piece that the label describes }
        then: { $ref: "#/components/schemas/Inference" }
