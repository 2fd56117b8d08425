paths:
  /api/games:
    get:
      summary: The games, with their options
      responses:
        "200":
          description: In the order in which they are offered
          content:
            application/json:
              schema:
                required: [games]
                properties:
                  games: { type: array, items: { $ref: "#/components/schemas/GameDescription" } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  schemas:
    GameText:
      description: A sentence in each language
      required: [en, ja, ko]
      properties: { en: { type: string }, ja: { type: string }, ko: { type: string } }
    GameDescription:
      required: [name, title, board, fewestSeats, mostSeats, options, scoring, tieBreaks]
      properties:
        name: { type: string }
        title: { $ref: "#/components/schemas/GameText" }
        board: { type: boolean, description: "If not, the pieces lie on a bare table" }
        fewestSeats: { type: integer }
        mostSeats: { type: integer, description: How many the box is made for }
        options: { type: array, items: { $ref: "#/components/schemas/GameOption" } }
        scoring:
          description: The points for one of each item
          type: array
          items: { $ref: "state.yaml#/components/schemas/ScoreItem" }
        tieBreaks: { $ref: "state.yaml#/components/schemas/Words" }
    GameOption:
      description: A header of the record that players choose
      required: [name, type, values, standard, suggested, least, most]
      properties:
        name: { type: string }
        type: { enum: [choice, set, number] }
        values:
          description: For a number, the words that may stand in its place
          type: array
          items: { type: string }
        standard: { type: string, description: What a record without the header means }
        suggested: { type: string, description: What a new game should start with }
        least: { type: [integer, "null"] }
        most: { type: [integer, "null"] }
