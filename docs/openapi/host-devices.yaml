paths:
  /api/host/devices:
    get:
      summary: The device settings in force, and the ports and cameras that are plugged in
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostDevices" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
  /api/host/devices/{section}:
    parameters:
      - { name: section, in: path, required: true, schema: { enum: [serial, gpio, bluetooth, camera] } }
    put:
      summary: Override keys of a section of settings.toml, at once
      description: >-
        A command, a bus address or a path that is no device gets 400 file-only.
      security: [{ pin: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [values]
              properties:
                values: { type: object, description: "By key, as in the file" }
      responses:
        "200": { $ref: "#/components/responses/HostDevices" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
    delete:
      summary: Go back to settings.toml
      security: [{ pin: [] }]
      responses:
        "200": { $ref: "#/components/responses/HostDevices" }
        default: { $ref: "../openapi.yaml#/components/responses/Problem" }
components:
  responses:
    HostDevices:
      description: The devices
      content:
        application/json:
          schema: { $ref: "#/components/schemas/HostDevices" }
  schemas:
    HostDeviceSection:
      required: [values, fromPage, fromFile]
      properties:
        values:
          description: Those in force, without the camera's command
          type: object
          additionalProperties: {}
        fromPage: { type: array, items: { type: string }, description: The keys chosen here }
        fromFile: { type: array, items: { type: string }, description: The keys that the file sets }
    HostDevices:
      required: [sections, ports, cameras, raspberryPi]
      properties:
        sections:
          type: object
          additionalProperties: { $ref: "#/components/schemas/HostDeviceSection" }
        ports:
          type: array
          items:
            required: [path, name, model]
            properties:
              path: { type: string }
              name: { type: string }
              model: { type: string, description: "USB vendor and product id; empty if built in" }
        cameras:
          type: array
          items:
            required: [kind, device, name]
            properties:
              kind: { enum: [usb, pi] }
              device: { type: string }
              name: { type: string }
        raspberryPi: { type: boolean }
