components:
  schemas:
    Status: { enum: [setup, playing, finished] }
    Words: { type: array, items: { type: string } }
    Game:
      oneOf: [{ $ref: "#/components/schemas/NekoGame" }, { $ref: "#/components/schemas/DovesGame" }]
    GameFields:
      properties:
        game: { enum: [neko, doves] }
        status: { $ref: "#/components/schemas/Status" }
        turn: { type: [string, "null"] }
        winners: { $ref: "#/components/schemas/Words" }
        rules: { type: object, description: The game's headers with their defaults }
        legal: { $ref: "#/components/schemas/Words" }
        lastCells: { $ref: "#/components/schemas/Words" }
        refused:
          type: [object, "null"]
          properties:
            line: { type: integer }
            move: { type: string }
            reason: { type: string }
            message: { type: string }
    NekoGame:
      allOf: [{ $ref: "#/components/schemas/GameFields" }]
      required: [deck]
      properties:
        deck: { type: integer }
        players: { type: array, items: { $ref: "#/components/schemas/NekoPlayer" } }
        board:
          properties:
            rows: { type: integer }
            columns: { type: integer }
            cells:
              description: Empty cells are left out
              type: array
              items:
                properties:
                  cell: { type: string, example: 4-2 }
                  sweet: { type: boolean }
                  base: { type: string }
                  road: { type: string, example: ES }
                  cat: { properties: { kind: { type: string }, red: { type: boolean } } }
        kinds: { $ref: "#/components/schemas/Words" }
        anyKind: { type: boolean, description: Whether cats beyond `kinds` may be played }
        placing:
          description: What the next roll places
          type: [object, "null"]
          properties: { what: { enum: [sweet, base] }, seat: { type: [string, "null"] } }
        prompts:
          description: What the players' hands must do now
          type: array
          items:
            properties:
              code: { type: string }
              count: { type: integer }
              seats: { $ref: "#/components/schemas/Words" }
        decidedBy: { enum: [score, red-cats, yellow-cans, shared, null] }
    NekoPlayer:
      properties:
        seat: { type: string }
        name: { type: string }
        base: { type: [string, "null"] }
        hand: { type: integer }
        sweets: { type: integer }
        cats: { type: integer }
        redCats: { type: integer }
        yellowCans: { type: integer }
        score: { type: integer }
        left: { type: boolean }
        reach: { $ref: "#/components/schemas/Words" }
        paths: { type: array, items: { $ref: "#/components/schemas/Words" } }
    DovesGame:
      allOf: [{ $ref: "#/components/schemas/GameFields" }]
      required: [position]
      properties:
        position: { type: string, example: b;B }
        enclosed: { enum: [red, green, both, null] }
        players:
          type: array
          items:
            properties: { seat: { type: string }, name: { type: string }, hand: { type: string } }
        board:
          description: Rows grow to the south and columns to the east, from the red boss
          properties:
            doves:
              type: array
              items:
                properties:
                  dove: { type: string }
                  row: { type: integer }
                  column: { type: integer }
            walls: { properties: { rows: { type: boolean }, columns: { type: boolean } } }
            drift: { properties: { row: { type: integer }, column: { type: integer } } }
        selfEnclosing: { $ref: "#/components/schemas/Words" }
        endedBy: { enum: [enclosed, no-move, resigned, agreed, repetition, time, left, ended, null] }
