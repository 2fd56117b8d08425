paths:
  /api/host/status:
    get:
      summary: The host's version, figures and switches
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostStatus" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/findings:
    get:
      summary: The doctor's findings
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostFindings" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/support:
    get:
      summary: A support file, with no secrets
      security: [{ pin: [] }]
      responses:
        "200": { description: "The findings, the settings and the log, as text" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/preferences:
    put:
      summary: Change those that are given
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              properties:
                language: { enum: [en, ja, ko], description: "The kiosk's" }
                setUp: { type: boolean, description: Whether the first run is over }
                kiosk: { type: boolean }
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/clock:
    get:
      summary: The host's date and time zone
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostClock" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    put:
      summary: Set the date, unless a time server has, and the time zone
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [epochMillis]
              properties:
                epochMillis: { type: integer }
                zone: { type: string, examples: [Asia/Tokyo] }
      responses:
        "200": { $ref: "#/components/responses/HostClock" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/restart:
    post:
      summary: Restart the computer
      description: >-
        Here and for the clock, the kiosk and the Wi-Fi, a checkout or a laptop answers 409
        not-controlled, and a daemon that is missing or refuses gives 503.
      security: [{ pin: [] }]
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/shutdown:
    post:
      summary: Shut the computer down
      security: [{ pin: [] }]
      responses:
        "204": { description: Done }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  responses:
    HostStatus:
      description: The status
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostStatus" }
    HostFindings:
      description: The findings
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostFindings" }
    HostClock:
      description: The clock
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostClock" }
  schemas:
    HostStatus:
      required: [version, run, freeBytes, temperature, voltage, setUp, controlled, kiosk, kioskProblem]
      properties:
        version: { type: string }
        run: { type: string, description: New after each start and each restore }
        freeBytes: { type: integer }
        temperature: { type: [integer, "null"], description: In °C }
        voltage:
          description: Whether the supply is too weak now, or has been since the start
          enum: [unknown, ok, earlier, now]
        setUp: { type: boolean, description: Whether the first run is over }
        controlled:
          description: Whether the page may set the computer's network, clock, power and screen
          type: boolean
        kiosk: { type: boolean }
        kioskProblem: { $ref: "bluetooth.yaml#/components/schemas/Sentence" }
    HostFindings:
      required: [findings]
      properties:
        findings:
          type: array
          items:
            required: [level, topic, text]
            properties:
              level: { enum: [ok, note, problem] }
              topic: { $ref: "host.yaml#/components/schemas/HostWords" }
              text: { $ref: "host.yaml#/components/schemas/HostWords" }
    HostClock:
      required: [epochMillis, zone, networkTime]
      properties:
        epochMillis: { type: integer }
        zone: { type: string }
        networkTime: { type: boolean, description: Whether a time server has set it }
