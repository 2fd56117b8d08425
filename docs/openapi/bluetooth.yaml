paths:
  /api/bluetooth:
    get:
      summary: The chosen Bluetooth dice, and those that the last search found
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Survey" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/bluetooth/search:
    post:
      summary: Search for dice for the next 30 seconds
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Survey" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/bluetooth/dice/{address}:
    parameters: [{ $ref: "#/components/parameters/Address" }]
    put:
      summary: Choose a die; 404 unknown-die unless a search has found it
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Survey" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    delete:
      summary: Disconnect a die and forget it
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Survey" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/bluetooth/dice/{address}/blink:
    parameters: [{ $ref: "#/components/parameters/Address" }]
    post:
      summary: Blink a die; 409 not-connected when it is not
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/Survey" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  parameters:
    Address:
      name: address
      in: path
      required: true
      schema: { type: string, examples: ["D4:3A:2C:10:5E:01"] }
  responses:
    Survey:
      description: The dice as they are now
      content:
        application/json:
          schema: { $ref: "#/components/schemas/BluetoothSurvey" }
  schemas:
    BluetoothSurvey:
      type: object
      required: [searching, problem, chosen, nearby]
      properties:
        searching: { type: boolean }
        problem:
          $ref: "#/components/schemas/Sentence"
          description: Why Bluetooth could not be used when it was last tried
        chosen:
          type: array
          items:
            type: object
            required: [address, name, state, detail, battery]
            properties:
              address: { type: string }
              name: { type: string }
              state: { enum: [ready, waiting, unavailable] }
              detail: { $ref: "#/components/schemas/Sentence" }
              battery: { type: [integer, "null"], description: In percent }
        nearby:
          type: array
          items:
            type: object
            required: [address, name]
            properties: { address: { type: string }, name: { type: string } }
    Sentence:
      type: [object, "null"]
      description: By language
      additionalProperties: { type: string }
