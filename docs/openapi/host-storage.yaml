paths:
  /api/host/backups:
    get:
      summary: The backups that are on the host
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostBackups" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    post:
      summary: Upload a backup and see what it holds. Nothing is restored yet
      security: [{ pin: [] }]
      requestBody: { required: true, content: { application/octet-stream: {} } }
      responses:
        "200": { $ref: "#/components/responses/HostBackup" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/backups/{name}:
    parameters: [{ name: name, in: path, required: true, schema: { type: string } }]
    get:
      summary: What a backup holds
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostBackup" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/backups/{name}/restore:
    parameters: [{ name: name, in: path, required: true, schema: { type: string } }]
    post:
      summary: Replace all that is stored with a backup
      description: >-
        The service then closes every connection and opens again, with a new `run` in its status.
        What was replaced becomes the backup `way-back`.
      security: [{ pin: [] }]
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/cleanup:
    parameters:
      - name: before
        in: query
        description: Games started before this time, in milliseconds. Without it, the empty games
        schema: { type: integer }
    get:
      summary: Count old or empty games. An event's games are never among them, nor is an old one in play
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostCleanup" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    post:
      summary: Delete them, or answer 409 count-changed if they are not as many as were counted
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [games]
              properties:
                games: { type: integer }
      responses:
        "200": { $ref: "#/components/responses/HostCleanup" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  responses:
    HostBackups:
      description: The backups
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostBackups" }
    HostBackup:
      description: What it holds
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostBackup" }
    HostCleanup:
      description: How many
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostCleanup" }
  schemas:
    HostBackups:
      required: [games, wayBack, automatic]
      properties:
        games: { type: integer, description: How many are stored now }
        wayBack: { type: boolean, description: Whether there is a backup named way-back }
        automatic:
          description: The newest first
          type: array
          items:
            required: [name, madeAt]
            properties: { name: { type: string }, madeAt: { type: integer } }
    HostBackup:
      required: [name, games, finished, firstStartedAt, lastStartedAt]
      properties:
        name: { type: string }
        games: { type: integer }
        finished: { type: integer }
        firstStartedAt: { type: integer, description: 0 if it has no games }
        lastStartedAt: { type: integer }
    HostCleanup:
      required: [games]
      properties:
        games: { type: integer }
