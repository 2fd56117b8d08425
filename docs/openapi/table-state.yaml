components:
  schemas:
    TableState:
      allOf:
        - $ref: "state.yaml#/components/schemas/Game"
        - $ref: "#/components/schemas/TableFields"
    TableFields:
      required:
        [id, revision, moveCount, lastMove, redo, redoParts, takeBack, takeBackAsked, inferred, events,
         options, clocks, event, readOnly, rematch, reviewed, dice, camera]
      properties:
        id: { type: string }
        revision: { type: integer }
        moveCount: { type: integer }
        lastMove: { type: [string, "null"] }
        redo: { type: [string, "null"], description: The move that a redo would play }
        takeBack: { type: [string, "null"], description: The role that may take the last move back }
        events:
          description: The last 4 moves, 20 rulings, 20 undos or redos and 20 other changes, oldest first
          type: array
          items: { $ref: "#/components/schemas/Activity" }
        options: { $ref: "#/components/schemas/AllOptions" }
        clocks: { $ref: "#/components/schemas/Clocks" }
        redoParts: { oneOf: [{ $ref: "state.yaml#/components/schemas/MoveParts" }, { type: "null" }] }
        takeBackAsked: { type: [string, "null"], description: The role that waits for consent }
        inferred: { type: boolean, description: Whether any move in effect was inferred }
        event: { oneOf: [{ $ref: "#/components/schemas/EventTable" }, { type: "null" }] }
        readOnly:
          description: Why only the start of the stored game is shown, and no change is taken
          type: [object, "null"]
          required: [reason, message]
          properties:
            reason: { enum: [unknown-entry, refused-move] }
            message: { $ref: "games.yaml#/components/schemas/GameText" }
        rematch:
          description: The next table's id. This and the fields below change without a new revision
          type: [string, "null"]
        reviewed:
          description: Who last opened the review before the end, and after how many moves
          type: [object, "null"]
          required: [role, moveCount]
          properties: { role: { type: string }, moveCount: { type: integer } }
        dice: { oneOf: [{ $ref: "dice.yaml#/components/schemas/TableDice" }, { type: "null" }] }
        camera: { oneOf: [{ $ref: "camera.yaml#/components/schemas/TableCamera" }, { type: "null" }] }
    EventTable:
      description: A table's place in an event
      required: [id, round, number]
      properties:
        id: { type: string, description: The event's }
        round: { type: integer }
        number: { type: integer }
    Activity:
      required: [revision, kind, role, by, move, seat, note, inferred, count, parts]
      properties:
        revision: { type: integer }
        kind:
          enum:
            [move, ruling, undo, redo, takeback, options, revoke, recover, takeback-asked,
             takeback-declined]
        inferred: { type: boolean }
        count: { type: integer, description: How many moves were played or undone }
        parts: { oneOf: [{ $ref: "state.yaml#/components/schemas/MoveParts" }, { type: "null" }] }
        role: { type: string }
        by: { type: [string, "null"] }
        move: { type: [string, "null"] }
        seat: { type: [string, "null"] }
        note: { type: [string, "null"] }
    Clocks:
      description: As they stood when the state was sent
      required: [running, turnMillis, leftMillis, waiting, flagged]
      properties:
        running: { type: boolean }
        waiting: { type: boolean, description: "Set, but not yet started: see `clockStart`" }
        flagged: { type: array, items: { type: string }, description: The seats out of time }
        turnMillis: { type: integer }
        leftMillis: { type: object, additionalProperties: { type: integer } }
    Options:
      properties:
        hideScores: { type: boolean, description: Asks the page to hide them until the end }
        turnSeconds: { type: integer, minimum: 0, maximum: 86400 }
        clockSeconds: { type: integer, minimum: 0, maximum: 86400 }
        incrementSeconds: { type: integer, minimum: 0, maximum: 86400 }
        clockStart:
          description: When the timers begin, `now` by default. Changing it to `now` starts them
          enum: [now, first-move, referee]
        paused: { type: boolean }
        help: { type: boolean }
        opponent: { enum: [none, gentle, steady, sharp] }
    AllOptions:
      required:
        [hideScores, turnSeconds, clockSeconds, incrementSeconds, clockStart, paused, help, opponent]
      properties:
        hideScores: { type: boolean }
        turnSeconds: { type: integer }
        clockSeconds: { type: integer }
        incrementSeconds: { type: integer }
        clockStart: { enum: [now, first-move, referee] }
        paused: { type: boolean }
        help: { type: boolean }
        opponent: { enum: [none, gentle, steady, sharp] }
    Summary:
      required: [id, game, status, players, moveCount, startedAt, durationMillis, practice, event]
      properties:
        id: { type: string }
        game: { type: string }
        status: { $ref: "state.yaml#/components/schemas/Status" }
        players: { type: array, items: { $ref: "#/components/schemas/SummaryPlayer" } }
        moveCount: { type: integer }
        startedAt: { type: integer, description: Milliseconds since 1970 }
        durationMillis: { type: integer }
        practice: { type: boolean, description: Played against the practice opponent }
        event: { oneOf: [{ $ref: "#/components/schemas/EventTable" }, { type: "null" }] }
    SummaryPlayer:
      required: [seat, name, score, winner, left, rank, person]
      properties:
        seat: { type: string }
        name: { type: string, description: As the record has it }
        score: { type: [integer, "null"] }
        winner: { type: boolean }
        left: { type: boolean }
        rank: { type: [integer, "null"], description: Null before the end and in most games of 1.0.0 }
        person:
          description: Who that is on the roster
          type: [object, "null"]
          required: [id, name]
          properties: { id: { type: string }, name: { type: string } }
