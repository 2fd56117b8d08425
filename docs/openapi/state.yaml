components:
  schemas:
    Status: { enum: [setup, playing, finished] }
    Words: { type: array, items: { type: string } }
    Game:
      oneOf: [{ $ref: "#/components/schemas/NekoGame" }, { $ref: "#/components/schemas/DovesGame" }]
    GameFields:
      required: [game, status, turn, winners, rules, standings, legal, last, lastCells, refused]
      properties:
        game: { type: string }
        status: { $ref: "#/components/schemas/Status" }
        turn: { type: [string, "null"] }
        winners: { $ref: "#/components/schemas/Words" }
        rules:
          description: The game's headers with their defaults
          type: object
          additionalProperties: { type: string }
        standings:
          description: In seat order, as things stand
          type: array
          items: { $ref: "#/components/schemas/Standing" }
        legal: { $ref: "#/components/schemas/Words" }
        last:
          description: The move that led here
          oneOf: [{ $ref: "#/components/schemas/MoveParts" }, { type: "null" }]
        lastCells: { $ref: "#/components/schemas/Words" }
        refused:
          type: [object, "null"]
          required: [line, move, reason, message, cells]
          properties:
            line: { type: integer }
            move: { type: string }
            reason: { type: string }
            message: { type: string }
            cells: { $ref: "#/components/schemas/Words" }
            translations: { $ref: "games.yaml#/components/schemas/GameText" }
    Standing:
      required: [seat, rank, left, points, items, tieBreaks]
      properties:
        seat: { type: string }
        rank: { type: integer, description: From 1. Level players share one; those who left come last }
        left: { type: boolean }
        points: { type: [integer, "null"], description: The items' sum; null in a game with no points }
        items: { type: array, items: { $ref: "#/components/schemas/ScoreItem" } }
        tieBreaks:
          description: In the order in which they are tried. More is better
          type: array
          items:
            required: [code, count]
            properties: { code: { type: string, example: red-cats }, count: { type: integer } }
    ScoreItem:
      required: [code, count, points]
      properties:
        code: { type: string, example: sweets }
        count: { type: integer }
        points: { type: integer }
    MoveParts:
      description: A line of a record in parts. Those that do not apply are left out
      required: [type]
      properties:
        type:
          description: >-
            Both games: roll, correct, leave, end. Neko: road, cat, can, god, wizard, trade, discard,
            deck-empty, still-holding, finished, yellow. Doves: put, move, return, resign, draw, timeout
          type: string
        seat: { type: string, description: "Who acts, leaves or drew last; who is next after a Doves correction" }
        allowed: { type: boolean, description: The referee let it stand }
        cell: { type: string }
        road: { type: string, example: ES }
        kind: { type: string }
        marked: { type: boolean, description: A red frame or yellow corners }
        chip: { type: string, description: The type that is discarded }
        seats: { type: array, items: { type: string }, description: A god's two; a trade's partner }
        faces: { type: array, items: { type: integer } }
        count: { type: integer, description: "Chips held, yellow cans, or a correction's items" }
        changes:
          description: The first 12 items of a Neko correction
          type: array
          items: { $ref: "#/components/schemas/NekoChange" }
        dove: { type: string }
        from: { type: array, items: { type: integer }, description: Row and column; only in `last` }
        to:
          description: Row and column from the red boss; in `last` as it stands now, elsewhere as it stood before
          type: array
          items: { type: integer }
    NekoChange:
      required: [item]
      properties:
        item: { enum: [sweet, base, road, cat, empty, caught, hand, deck, turn] }
        cell: { type: string }
        seat: { type: string }
        road: { type: string }
        kind: { type: string }
        marked: { type: boolean }
        count: { type: integer }
        redCats: { type: integer }
        yellowCans: { type: integer }
    NekoGame:
      allOf: [{ $ref: "#/components/schemas/GameFields" }]
      required:
        [game, counted, deck, players, board, kinds, anyKind, choices, declarations, placing, prompts, drawnAhead, decidedBy, yellowMatters]
      properties:
        game: { enum: [neko] }
        counted: { type: boolean, description: "If not, the deck and the hands are null" }
        deck: { type: [integer, "null"] }
        players: { type: array, items: { $ref: "#/components/schemas/NekoPlayer" } }
        board:
          required: [rows, columns, cells]
          properties:
            rows: { type: integer }
            columns: { type: integer }
            cells:
              description: Empty cells are left out
              type: array
              items: { $ref: "#/components/schemas/NekoCell" }
        kinds: { $ref: "#/components/schemas/Words" }
        anyKind: { type: boolean, description: Whether cats beyond `kinds` may be played }
        choices: { type: array, items: { $ref: "#/components/schemas/NekoChoice" } }
        declarations:
          description: What any player may say now
          type: array
          items: { $ref: "#/components/schemas/NekoDeclaration" }
        placing:
          description: What the next roll places
          type: [object, "null"]
          required: [what, seat]
          properties: { what: { enum: [sweet, base] }, seat: { type: [string, "null"] } }
        prompts: { type: array, items: { $ref: "#/components/schemas/NekoPrompt" } }
        drawnAhead:
          description: By seat, the chips drawn for moves that were then taken back
          type: object
          additionalProperties: { type: integer }
        decidedBy: { enum: [score, red-cats, yellow-cans, shared, null] }
        yellowMatters:
          description: At the end, the seats whose yellow corners decide a tie
          type: array
          items: { type: string }
    NekoCell:
      required: [cell]
      properties:
        cell: { type: string, example: 4-2 }
        sweet: { type: boolean }
        base: { type: string }
        road: { type: string, example: ES }
        cat:
          required: [kind, red]
          properties: { kind: { type: string }, red: { type: boolean } }
    NekoChoice:
      description: A run of `legal`, in its order. Each of the cells goes with each of the roads or details
      required: [type]
      properties:
        type: { enum: [road, cat, can, wizard, god, trade, discard] }
        cells: { $ref: "#/components/schemas/Words" }
        roads: { $ref: "#/components/schemas/Words" }
        details:
          type: array
          items:
            properties:
              road: { type: string }
              kind: { type: string }
              marked: { type: boolean }
              chip: { type: string }
              seats: { $ref: "#/components/schemas/Words" }
    NekoDeclaration:
      required: [move, type]
      properties:
        move: { type: string }
        type: { enum: [deck-empty, still-holding, finished] }
        seat: { type: string, description: Who drew the last chip; left out if the latest draw found none }
        count:
          description: What that seat holds if it drew in the latest draw. If it holds fewer, add that number to the move
          type: integer
    NekoPrompt:
      description: What the players must do with their chips now
      required: [code]
      properties:
        code: { enum: [throw-again, deal, discard, draw, deck-empty, trade, last-chip] }
        count: { type: integer, description: Left out of a discard that nobody counts }
        seats: { type: array, items: { type: string }, description: "In a trade, who discards and then the partner" }
        made: { type: boolean, description: It was done before a take-back }
    NekoPlayer:
      required: [seat, name, base, hand, sweets, cats, redCats, yellowCans, score, left, reach, paths]
      properties:
        seat: { type: string }
        name: { type: string }
        base: { type: [string, "null"] }
        hand: { type: [integer, "null"] }
        sweets: { type: integer }
        cats: { type: integer }
        redCats: { type: integer }
        yellowCans: { type: integer }
        score: { type: integer }
        left: { type: boolean }
        reach: { $ref: "#/components/schemas/Words" }
        paths:
          description: For each sweet in reach, the cells from the base to it
          type: array
          items: { $ref: "#/components/schemas/Words" }
    DovesGame:
      allOf: [{ $ref: "#/components/schemas/GameFields" }]
      required: [game, position, enclosed, players, board, choices, selfEnclosing, endedBy]
      properties:
        game: { enum: [doves] }
        position: { type: string, example: b;B }
        enclosed: { enum: [red, green, both, null] }
        players:
          type: array
          items:
            required: [seat, name, hand]
            properties: { seat: { type: string }, name: { type: string }, hand: { type: string } }
        board: { $ref: "#/components/schemas/DovesBoard" }
        choices: { type: array, items: { $ref: "#/components/schemas/DovesChoice" } }
        selfEnclosing:
          description: The legal moves that enclose the mover's own boss and do not win
          type: array
          items: { type: string }
        endedBy: { enum: [enclosed, no-move, resigned, agreed, repetition, time, left, ended, null] }
    DovesBoard:
      description: Rows grow to the south and columns to the east, from the red boss
      required: [doves, walls, drift]
      properties:
        doves:
          type: array
          items:
            required: [dove, row, column]
            properties: { dove: { type: string }, row: { type: integer }, column: { type: integer } }
        walls:
          required: [rows, columns]
          properties: { rows: { type: boolean }, columns: { type: boolean } }
        drift:
          description: How far the red boss has moved since the start
          required: [row, column]
          properties: { row: { type: integer }, column: { type: integer } }
    DovesChoice:
      description: A run of `legal`, in its order. The dove goes to each row and column, or to the hand
      required: [type, dove]
      properties:
        type: { enum: [put, move, return] }
        dove: { type: string }
        to: { type: array, items: { type: array, items: { type: integer } } }
