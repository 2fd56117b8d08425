paths:
  /api/events:
    get:
      summary: "The events, newest first"
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [events]
                properties:
                  events: { type: array, items: { $ref: "#/components/schemas/EventSummary" } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    post:
      summary: Make an event
      description: A retry with the same key gets the same answer. Only `game` is needed in the settings.
      security: [{ pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [settings]
              properties:
                key: { type: string }
                settings: { $ref: "#/components/schemas/EventSettingsChange" }
                players: { type: array, items: { $ref: "#/components/schemas/EventEntrant" } }
      responses:
        "201":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [id, organiserToken, refereeToken]
                properties:
                  id: { type: string }
                  organiserToken: { type: string }
                  refereeToken: { type: string }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: "An event as it stands, for anybody"
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    delete:
      summary: Delete an event; its games stay in the history
      description: For the organiser.
      security: [{ token: [] }, { pin: [] }]
      responses:
        "204":
          description: Done
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/events:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: The same as server-sent events
      responses:
        "200":
          description: The text
          content: { text/event-stream: {} }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/live:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: The same as a WebSocket
      responses:
        "101":
          description: Done
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/rounds:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: Every round with its results
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [rounds]
                properties:
                  rounds: { type: array, items: { $ref: "#/components/schemas/EventRound" } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    post:
      summary: Start a round
      description: "For a referee. A round that has started is not started again. Warnings: 409 `games-running`, `too-few-boxes`. Refusals: 409 `no-pairing`, `no-more-rounds`, `too-few-players`, `wrong-round`."
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [round]
              properties:
                key: { type: string }
                round: { type: integer, description: The one to start }
                force: { type: boolean, description: Go on despite the warning }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/rounds/undo:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    post:
      summary: Undo the latest round
      description: "For the organiser. Games with moves stay in the history. Warning: 409 `round-in-use`."
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [round]
              properties:
                key: { type: string }
                round: { type: integer }
                force: { type: boolean, description: Go on despite the warning }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/swap:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    post:
      summary: Let two players change places in the latest round
      description: "For a referee. Two at one table change seats; two who have no table get a new one, in a two-player event. Warnings: 409 `table-in-use`, `rematch`, `second-bye`."
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [round, players]
              properties:
                key: { type: string }
                round: { type: integer }
                players: { type: array, items: { type: integer } }
                force: { type: boolean, description: Go on despite the warning }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/settings:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    post:
      summary: "Change the settings that are named, for the rounds to come"
      description: For the organiser. The game and format are fixed by the first round.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [settings]
              properties:
                key: { type: string }
                settings: { $ref: "#/components/schemas/EventSettingsChange" }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/end:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    post:
      summary: "End the event early, or take that back"
      description: "For the organiser. It ends by itself with the last result. Warning: 409 `games-running`."
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key: { type: string }
                ended: { type: boolean, description: True when left out }
                force: { type: boolean, description: Go on despite the warning }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/apart:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    post:
      summary: Replace the groups of players who are kept apart
      description: For a referee.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [groups]
              properties:
                key: { type: string }
                groups: { type: array, items: { type: array, items: { type: integer } } }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/players:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    post:
      summary: "Enter players, at any time"
      description: "For a referee. Warning: 409 `already-entered`; forced, it enters a namesake."
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [players]
              properties:
                key: { type: string }
                players: { type: array, items: { $ref: "#/components/schemas/EventEntrant" } }
                force: { type: boolean, description: Go on despite the warning }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/players/{player}/presence:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: player, in: path, required: true, schema: { type: integer } }
    post:
      summary: "Drop a player out, or bring them back"
      description: For a referee or that player. It counts from the next round. One who was never paired is left out of the standings.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [present]
              properties:
                key: { type: string }
                present: { type: boolean }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/players/{player}/round-off:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: player, in: path, required: true, schema: { type: integer } }
    post:
      summary: "Give a player a round off, or take it back"
      description: For a referee; a player may take one for no points.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key: { type: string }
                round: { type: integer, description: The next when left out }
                off: { type: boolean, description: True when left out }
                halfPoint: { type: boolean, description: In a Swiss event }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/players/{player}/claim:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: player, in: path, required: true, schema: { type: integer } }
    post:
      summary: Bind a name to this phone
      description: For anybody. 409 `name-claimed` if another key has it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [key]
              properties:
                key: { type: string, description: "Random, and 16 characters or more" }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [token]
                properties:
                  token: { type: string }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/players/{player}/free:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: player, in: path, required: true, schema: { type: integer } }
    post:
      summary: Free a name from its phone
      description: For a referee or that player.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key: { type: string }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/me:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: "What a token is, and where its player sits"
      description: The host PIN counts as the organiser. 401 once the name was freed.
      security: [{ token: [] }, { pin: [] }]
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventIdentity"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/tokens:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: The tokens of the organiser and of the other referees
      description: For the organiser.
      security: [{ token: [] }, { pin: [] }]
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventTokens"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    post:
      summary: Replace the token of the other referees
      description: For the organiser.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key: { type: string }
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventTokens"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/tables/{id}/result:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: id, in: path, required: true, schema: { type: string } }
    post:
      summary: "Report a result, in any round"
      description: "From a referee it stands at once, and replaces any other. From a player (their event token or seat token) it waits for confirmation, or confirms the same report by an opponent; 403 `result-final` once there is a result. Send `places`, `forfeits` or both, or else `record`."
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key: { type: string }
                places:
                  description: "By seat, from 1; equal is a tie"
                  type: array
                  items: { type: integer }
                scores: { type: array, items: { type: integer }, description: By seat }
                forfeits:
                  description: The players who forfeit; alone it is enough where at most one is left
                  type: array
                  items: { type: integer }
                record:
                  description: "A finished game with the same seats, as Score only makes"
                  type: string
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/tables/{id}/confirm:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: id, in: path, required: true, schema: { type: string } }
    post:
      summary: Confirm or reject the report
      description: Another player of the table or a referee confirms; anybody there may reject. 409 `report-changed`.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [report]
              properties:
                key: { type: string }
                report: { type: integer, description: The id of the report }
                accept: { type: boolean, description: True when left out }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/tables/{id}/reopen:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: id, in: path, required: true, schema: { type: string } }
    post:
      summary: "Remove a reported result, so that the game counts again"
      description: For a referee. A finished game is reopened by the undo of its table.
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key: { type: string }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/tables/{id}/call:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: id, in: path, required: true, schema: { type: string } }
    post:
      summary: "Call the referee, and pause the clock"
      description: "For a player of the table, by event token or seat token."
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key: { type: string }
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/tables/{id}/answer:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
      - { name: id, in: path, required: true, schema: { type: string } }
    post:
      summary: End the call
      description: "For a referee, or the caller."
      security: [{ token: [] }, { pin: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key: { type: string }
                resume:
                  description: Restart the clock that the call paused; true when left out
                  type: boolean
      responses:
        "200":
          description: The event as it now stands
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/EventState"
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/standings:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: "The standings, with how each line was worked out"
      responses:
        "200":
          description: The answer
          content:
            application/json:
              schema:
                type: object
                required: [tieBreaks, standings]
                properties:
                  tieBreaks: { type: array, items: { type: string } }
                  standings: { type: array, items: { $ref: "#/components/schemas/EventStanding" } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/standings.csv:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: The standings for a spreadsheet
      responses:
        "200":
          description: The text
          content: { text/csv: {} }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/results.csv:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: A row for each player of each round
      responses:
        "200":
          description: The text
          content: { text/csv: {} }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/events/{event}/report.trf:
    parameters:
      - { name: event, in: path, required: true, schema: { type: string } }
    get:
      summary: A two-player event as a TRF16 file
      responses:
        "200":
          description: The text
          content: { text/plain: {} }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  schemas:
    EventSummary:
      type: object
      required: [id, title, game, status, round, players, createdAt]
      properties:
        id: { type: string }
        title: { type: string }
        game: { type: string }
        status: { enum: [entering, playing, between, finished] }
        round: { type: integer }
        players: { type: integer }
        createdAt: { type: integer }
    EventSettings:
      type: object
      required: [title, game, format, rounds, roundMinutes, boxes, lastRoundByStanding, rules, clockSeconds, incrementSeconds, turnSeconds, hideScores, shutAnalysis]
      properties:
        title: { type: string }
        game: { type: string }
        format:
          description: "By default `swiss` for a game of two, and `tables` for any other"
          enum: [swiss, round-robin, tables]
        rounds: { type: integer, description: "0 lets the number of players decide" }
        roundMinutes: { type: integer, description: "0 for no limit" }
        boxes: { type: integer, description: For `tables`; 0 for as many as it takes }
        lastRoundByStanding: { type: boolean, description: For `tables` }
        rules:
          description: "Headers of the record, those of the box included"
          type: object
          additionalProperties: { type: string }
        clockSeconds: { type: integer, description: Clocks start at the first move }
        incrementSeconds: { type: integer }
        turnSeconds: { type: integer }
        hideScores: { type: boolean }
        shutAnalysis:
          description: Shuts the analysis board while a round is played
          type: boolean
    EventSettingsChange:
      type: object
      properties:
        title: { type: string }
        game: { type: string }
        format:
          description: "By default `swiss` for a game of two, and `tables` for any other"
          enum: [swiss, round-robin, tables]
        rounds: { type: integer, description: "0 lets the number of players decide" }
        roundMinutes: { type: integer, description: "0 for no limit" }
        boxes: { type: integer, description: For `tables`; 0 for as many as it takes }
        lastRoundByStanding: { type: boolean, description: For `tables` }
        rules:
          description: "Headers of the record, those of the box included"
          type: object
          additionalProperties: { type: string }
        clockSeconds: { type: integer, description: Clocks start at the first move }
        incrementSeconds: { type: integer }
        turnSeconds: { type: integer }
        hideScores: { type: boolean }
        shutAnalysis:
          description: Shuts the analysis board while a round is played
          type: boolean
    EventEntrant:
      description: "A name, or somebody on the roster. A name given twice is two people"
      type: object
      properties:
        name: { type: string }
        person: { type: [string, "null"] }
    EventState:
      description: Players are referred to by starting number
      type: object
      required: [id, revision, createdAt, status, settings, length, seats, players, apart, round, elapsedMillis, unfinished, tieBreaks, standings, readOnly]
      properties:
        id: { type: string }
        revision:
          description: The length of the log; a game can change the state without it
          type: integer
        createdAt: { type: integer }
        status: { enum: [entering, playing, between, finished] }
        settings: { $ref: "#/components/schemas/EventSettings" }
        length: { type: integer, description: The rounds that are planned }
        seats:
          description: The names of the seats at its largest table
          type: array
          items: { type: string }
        players:
          description: "In order of number, from 1 with no gaps"
          type: array
          items: { $ref: "#/components/schemas/EventPlayer" }
        apart: { type: array, items: { type: array, items: { type: integer } } }
        round:
          description: The latest
          oneOf: [{ $ref: "#/components/schemas/EventRound" }, { type: "null" }]
        elapsedMillis: { type: integer, description: Since that round began }
        unfinished:
          description: Tables of earlier rounds that have no result or are calling
          type: array
          items: { $ref: "#/components/schemas/EventTableState" }
        tieBreaks:
          description: "Of `buchholzCut1`, `buchholz`, `sonnebornBerger`, `wins`, `opponents` and `score`, in the order tried"
          type: array
          items: { type: string }
        standings:
          description: Best first
          type: array
          items: { $ref: "#/components/schemas/EventStanding" }
        readOnly: { type: boolean, description: Part of its log cannot be read }
    EventPlayer:
      type: object
      required: [number, name, note, person, present, claimed, roundsOff]
      properties:
        number: { type: integer }
        name: { type: string }
        note: { type: string }
        person: { type: string }
        present: { type: boolean, description: False after a drop-out }
        claimed: { type: boolean }
        roundsOff: { type: array, items: { type: integer } }
    EventRound:
      type: object
      required: [number, tables, byes]
      properties:
        number: { type: integer }
        tables: { type: array, items: { $ref: "#/components/schemas/EventTableState" } }
        byes:
          description: "Those who get the bye, or rest in a round robin"
          type: array
          items: { type: integer }
    EventTableState:
      type: object
      required: [id, round, number, players, state, result, report, call]
      properties:
        id: { type: string }
        round: { type: integer }
        number: { type: integer }
        players: { type: array, items: { type: integer }, description: In seat order }
        state: { enum: [playing, slow, reported, finished, calling] }
        result: { oneOf: [{ $ref: "#/components/schemas/EventResult" }, { type: "null" }] }
        report: { oneOf: [{ $ref: "#/components/schemas/EventReport" }, { type: "null" }] }
        call: { oneOf: [{ $ref: "#/components/schemas/EventCall" }, { type: "null" }] }
    EventResult:
      type: object
      required: [places, scores, forfeits, source]
      properties:
        places: { type: array, items: { type: integer }, description: "By seat, from 1" }
        scores: { type: array, items: { type: integer }, description: "By seat, or empty" }
        forfeits: { type: array, items: { type: integer }, description: Players }
        source: { enum: [game, players, referee] }
    EventReport:
      type: object
      required: [id, by, result]
      properties:
        id: { type: integer }
        by: { type: integer, description: The player }
        result: { $ref: "#/components/schemas/EventResult" }
    EventCall:
      type: object
      required: [id, by]
      properties:
        id: { type: integer, description: Lower is earlier }
        by: { type: integer, description: The player }
    EventStanding:
      type: object
      required: [rank, player, points, tieBreaks]
      properties:
        rank: { type: integer }
        player: { type: integer }
        points: { type: number }
        tieBreaks: { type: array, items: { type: number } }
        working:
          description: Only from `/standings`
          type: array
          items: { $ref: "#/components/schemas/EventWorking" }
    EventWorking:
      description: One round of one player
      type: object
      required: [round, kind, opponents, points, value, cut, beaten, tied, score]
      properties:
        round: { type: integer }
        kind: { enum: [win, draw, loss, forfeit-win, forfeit-loss, bye, full-bye, half-bye, absent, pending, table] }
        opponents: { type: array, items: { type: integer } }
        points: { type: number }
        value:
          description: "What it adds to Buchholz, and times `points` to Sonneborn-Berger. For `table`, the mean place points a game of these opponents"
          type: number
        cut: { type: boolean, description: Left out of Cut 1 }
        beaten: { type: integer, description: For `table` }
        tied: { type: integer, description: For `table` }
        score: { type: integer, description: For `table` }
    EventIdentity:
      type: object
      required: [role, player, seat]
      properties:
        role: { enum: [organiser, referee, player] }
        player: { type: [integer, "null"] }
        seat:
          description: In the latest round
          oneOf: [{ $ref: "#/components/schemas/EventSeat" }, { type: "null" }]
    EventSeat:
      type: object
      required: [round, table, tableId, seat, token]
      properties:
        round: { type: integer }
        table: { type: integer }
        tableId: { type: string }
        seat: { type: string }
        token: { type: string, description: For that seat at that table }
    EventTokens:
      description: Each is also the referee token of every table of the event
      type: object
      required: [organiserToken, refereeToken]
      properties:
        organiserToken: { type: string }
        refereeToken: { type: string }
