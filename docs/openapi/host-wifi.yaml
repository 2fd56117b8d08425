paths:
  /api/host/wifi:
    get:
      summary: The Wi-Fi, and the networks within reach
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostWifi" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    put:
      summary: Let the service manage the Wi-Fi, or leave it alone
      description: >-
        The routes below answer 409 wifi-unmanaged while it is left alone.
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [managed]
              properties:
                managed: { type: boolean }
      responses:
        "200": { $ref: "#/components/responses/HostWifi" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/wifi/scan:
    post:
      summary: Look for networks again
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostWifi" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/wifi/join:
    post:
      summary: Join a network in a moment, and fall back to the hotspot if that fails
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [name]
              properties:
                name: { type: string }
                password: { type: string, description: None for an open or a known network }
      responses:
        "200": { $ref: "#/components/responses/HostWifi" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/wifi/hotspot:
    put:
      summary: Set the hotspot's name and password
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [name, password, always]
              properties:
                name: { type: string }
                password: { type: string, minLength: 8, maxLength: 63 }
                always: { type: boolean, description: "Be the hotspot until a join, even with a known network" }
      responses:
        "200": { $ref: "#/components/responses/HostWifi" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/wifi/country:
    get:
      summary: The codes of all countries
      responses:
        "200": { $ref: "#/components/responses/HostCountries" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    put:
      summary: Set the radio's country
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [country]
              properties:
                country: { type: string }
      responses:
        "200": { $ref: "#/components/responses/HostWifi" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  responses:
    HostWifi:
      description: The Wi-Fi as it is now
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostWifi" }
    HostCountries:
      description: ISO 3166 codes
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostCountries" }
  schemas:
    HostCountries:
      required: [countries]
      properties:
        countries: { type: array, items: { type: string } }
    HostWifi:
      required: [mode, network, alwaysHotspot, hotspot, country, networks, problem]
      properties:
        mode: { enum: [unmanaged, "off", searching, joining, joined, hotspot] }
        network: { type: [string, "null"], description: The one that the host is on }
        alwaysHotspot: { type: boolean }
        hotspot:
          required: [name, password]
          properties: { name: { type: string }, password: { type: string } }
        country:
          description: Null where it cannot be set, and empty while it has not been
          type: [string, "null"]
        networks:
          description: The strongest first
          type: array
          items:
            required: [name, strength, security, known]
            properties:
              name: { type: string }
              strength: { type: integer, description: In percent }
              security: { enum: [open, password, unsupported] }
              known: { type: boolean }
        problem: { $ref: "bluetooth.yaml#/components/schemas/Sentence" }
