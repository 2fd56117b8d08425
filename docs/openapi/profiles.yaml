paths:
  /api/profiles:
    get:
      summary: The box profiles, in order of name
      responses:
        "200":
          description: The profiles
          content:
            application/json:
              schema:
                type: object
                required: [profiles]
                properties:
                  profiles:
                    type: array
                    items:
                      $ref: "#/components/schemas/Profile"
    post:
      summary: Save a box profile
      description: 409 `name-taken` if another has the name; 429 `too-many-profiles` beyond 50.
      security:
        - pin: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, headers]
              properties:
                name: { type: string, maxLength: 40 }
                headers:
                  description: The record's `box-…` headers
                  type: object
                  additionalProperties: { type: string }
                replaces:
                  description: The name of the profile that this one takes the place of
                  type: [string, "null"]
      responses:
        "200":
          description: The profile as it was saved
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
        default:
          $ref: "../openapi.yaml#/components/responses/Problem"
    delete:
      summary: Delete a box profile; games that used it keep their copy
      security:
        - pin: []
      parameters:
        - { name: name, in: query, required: true, schema: { type: string } }
      responses:
        "204":
          description: Deleted
        default:
          $ref: "../openapi.yaml#/components/responses/Problem"
components:
  schemas:
    Profile:
      type: object
      required: [name, text, headers, chips]
      properties:
        name: { type: string }
        chips: { type: integer, description: How many hand chips the box holds }
        text: { type: string, description: Header lines to put into a record }
        headers:
          type: object
          additionalProperties: { type: string }
