paths:
  /api/health:
    get:
      summary: Whether the service is ready
      responses:
        "200": { description: It is }
  /api/host:
    get:
      summary: The service's addresses as they are now, and what the host should know
      responses:
        "200":
          description: The likeliest address is first
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Host" }
  /api/host/defaults:
    get:
      summary: The box and house rules that the page's set-up starts from
      description: They change nothing about a record that is sent without them.
      responses:
        "200":
          description: The defaults
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HostDefaults" }
    put:
      summary: Replace the defaults
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/HostDefaults" }
      responses:
        "200":
          description: The defaults
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HostDefaults" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/pin:
    get:
      summary: Test the host's PIN
      security: [{ pin: [] }]
      responses:
        "204": { description: It is right }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    put:
      summary: Replace the PIN, which ends every sign-in
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [pin]
              properties:
                pin: { type: string, pattern: "^[0-9]{6,16}$" }
      responses:
        "200":
          description: A new sign-in
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HostSession" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/session:
    post:
      summary: Sign in with the PIN itself
      description: >-
        The token goes wherever the PIN does, in X-Host-Pin, until it is ended, the PIN changes or
        12 hours have passed. After that it gets 401 with the reason signed-out.
      security: [{ pin: [] }]
      responses:
        "201":
          description: The sign-in
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HostSession" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    delete:
      summary: End the sign-in whose token is in X-Host-Pin
      security: [{ pin: [] }]
      responses:
        "204": { description: It is over }
  /api/qr:
    post:
      summary: A QR code of a text, which is in the body because links hold tokens
      requestBody:
        required: true
        content:
          application/json:
            schema: { required: [text], properties: { text: { type: string } } }
      responses:
        "200":
          description: Rows of 0 and 1, without the quiet zone
          content:
            application/json:
              schema: { properties: { rows: { type: array, items: { type: string } } } }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  schemas:
    Host:
      required: [origins, localOrigin, notices]
      properties:
        origins: { type: array, items: { type: string } }
        localOrigin:
          description: The address by the machine's .local name, where it announces one
          type: [string, "null"]
        notices: { type: array, items: { type: string } }
    HostDefaults:
      required: [box, rules]
      properties:
        box: { type: string, description: "A box profile's name, or empty for the usual box" }
        rules:
          description: For each game, the headers of its record
          type: object
          additionalProperties: { type: object, additionalProperties: { type: string } }
    HostWords:
      description: A sentence, by language
      type: object
      additionalProperties: { type: string }
    HostSession:
      required: [token, seconds]
      properties:
        token: { type: string }
        seconds: { type: integer, description: How long it lasts }
