paths:
  /api/export/results.csv:
    get:
      summary: Results of finished games, a row for each player
      description: >-
        UTF-8 with a byte order mark. The columns are table, game, started, minutes, moves, seat,
        name, score, winner (1 or 0), left (1 or 0), person_id and person. An apostrophe is put before anything in a name that a
        spreadsheet would take for a formula.
      parameters:
        - $ref: "#/components/parameters/OneTable"
        - $ref: "#/components/parameters/Zone"
      responses:
        "200":
          description: The file
          content:
            text/csv: {}
        default:
          $ref: "../openapi.yaml#/components/responses/Problem"
  /api/export/plays.bgsplay:
    get:
      summary: Finished games for the BG Stats app
      description: JSON with stable UUIDs. Importing it into the app has not been tested.
      parameters:
        - $ref: "#/components/parameters/OneTable"
        - $ref: "#/components/parameters/Zone"
      responses:
        "200":
          description: The file
          content:
            application/octet-stream: {}
        default:
          $ref: "../openapi.yaml#/components/responses/Problem"
  /api/export/records.zip:
    get:
      summary: The record of every game, finished or not
      description: Tables that cannot be read are listed in `unreadable.txt`.
      parameters:
        - $ref: "#/components/parameters/OneTable"
        - $ref: "#/components/parameters/Zone"
      responses:
        "200":
          description: The file
          content:
            application/zip: {}
        default:
          $ref: "../openapi.yaml#/components/responses/Problem"
  /api/export/backup:
    get:
      summary: A backup, as `nekohato restore` takes it
      security:
        - pin: []
      parameters:
        - $ref: "#/components/parameters/Zone"
      responses:
        "200":
          description: The file
          content:
            application/vnd.sqlite3: {}
        default:
          $ref: "../openapi.yaml#/components/responses/Problem"
  /api/import:
    post:
      summary: Store one record, or a zip of records, leaving out the games that the history has
      description: It gives no tokens. A zip may hold 50,000 files and 128 MiB unpacked.
      requestBody:
        required: true
        content: { application/zip: {}, text/plain: {} }
      responses:
        "200":
          description: What became of the records
          content: { application/json: { schema: { $ref: "#/components/schemas/Imported" } } }
        default:
          $ref: "../openapi.yaml#/components/responses/Problem"
  /api/wins:
    get:
      summary: Plays and wins of each named player in finished games
      description: Most wins first, and at most 1,000 players. A shared win counts as a win.
      responses:
        "200":
          description: The players
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Wins" }
        default:
          $ref: "../openapi.yaml#/components/responses/Problem"
components:
  parameters:
    OneTable:
      name: id
      in: query
      description: >-
        One table; 409 `not-finished` where a result is wanted and it has none. Without it the file
        holds all games, and a fourth such request at once gets 429 `busy`.
      schema: { type: string }
    Zone:
      name: zone
      in: query
      description: The time zone of dates, such as `Asia/Tokyo`; by default the host's.
      schema: { type: string }
  schemas:
    Imported:
      required: [imported, known, failed, complete]
      properties:
        imported: { type: integer }
        known: { type: integer, description: Already in the history }
        complete: { type: boolean, description: False if it gave up after 100 failures }
        failed:
          type: array
          items:
            required: [name, message, translations]
            properties:
              name: { type: string, description: The file's name in the zip }
              message: { type: string }
              translations: { $ref: "games.yaml#/components/schemas/GameText" }
    Tally:
      type: object
      required: [plays, wins]
      properties:
        plays: { type: integer }
        wins: { type: integer }
    Wins:
      required: [players]
      properties:
        players:
          type: array
          items:
            required: [id, name, plays, wins, games]
            properties:
              id: { type: [string, "null"], description: The person's }
              name: { type: string }
              plays: { type: integer }
              wins: { type: integer }
              games:
                type: object
                additionalProperties: { $ref: "#/components/schemas/Tally" }
