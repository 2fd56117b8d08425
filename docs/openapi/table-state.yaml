components:
  schemas:
    TableState:
      allOf:
        - $ref: "state.yaml#/components/schemas/Game"
        - $ref: "#/components/schemas/TableFields"
    TableFields:
      required:
        [id, revision, moveCount, lastMove, redo, takeBack, events, options, clocks, dice]
      properties:
        id: { type: string }
        revision: { type: integer }
        moveCount: { type: integer }
        lastMove: { type: [string, "null"] }
        redo: { type: [string, "null"], description: The move that a redo would play }
        takeBack: { type: [string, "null"], description: The role that may take the last move back }
        events:
          description: The last 4 moves and the last 20 other changes, oldest first
          type: array
          items: { $ref: "#/components/schemas/Activity" }
        options: { $ref: "#/components/schemas/Options" }
        clocks: { $ref: "#/components/schemas/Clocks" }
        dice:
          description: What the dice are doing. It changes without a new revision
          type: [object, "null"]
    Activity:
      required: [revision, kind, role, by, move, seat, note]
      properties:
        revision: { type: integer }
        kind: { enum: [move, ruling, undo, redo, takeback, options, revoke, recover] }
        role: { type: string }
        by: { type: [string, "null"] }
        move: { type: [string, "null"] }
        seat: { type: [string, "null"] }
        note: { type: [string, "null"] }
    Clocks:
      description: As they stood when the state was sent
      required: [running, turnMillis, leftMillis]
      properties:
        running: { type: boolean }
        turnMillis: { type: integer }
        leftMillis: { type: object, additionalProperties: { type: integer } }
    Options:
      properties:
        hideScores: { type: boolean, description: Asks the page to hide them until the end }
        turnSeconds: { type: integer, minimum: 0, maximum: 86400 }
        clockSeconds: { type: integer, minimum: 0, maximum: 86400 }
        incrementSeconds: { type: integer, minimum: 0, maximum: 86400 }
        paused: { type: boolean }
        help: { type: boolean }
        opponent: { enum: [none, gentle, steady, sharp] }
    Summary:
      properties:
        id: { type: string }
        game: { enum: [neko, doves] }
        status: { $ref: "state.yaml#/components/schemas/Status" }
        players:
          type: array
          items:
            properties:
              seat: { type: string }
              name: { type: string }
              score: { type: [integer, "null"] }
              winner: { type: boolean }
        moveCount: { type: integer }
        startedAt: { type: integer, description: Milliseconds since 1970 }
        durationMillis: { type: integer }
