// Nekohato's own die, for an Arduino Uno or Nano: an MPU-6050 in a cube, six face buttons and an
// undo button. Any of them may be left out. See ../README.md and ../protocol.md.

#include <avr/sleep.h>

#include "button.h"
#include "line.h"
#include "sensor.h"
#include "tumble.h"

const unsigned long SAMPLE_MS = 10;
const unsigned long SENSOR_RETRY_MS = 1000;

Button faceButtons[] = {Button(2), Button(3), Button(4), Button(5), Button(6), Button(7)};
Button undoButton(8);
Tumble tumble(SAMPLE_MS);

void setup() {
  Serial.begin(9600);  // The rate that the host tries first, so no throw is lost to its search.
  pinMode(LED_BUILTIN, OUTPUT);
  for (Button &button : faceButtons) {
    button.begin();
  }
  undoButton.begin();
  beginSensorBus();
  sendHello();
}

// A press counts on release, and only if no other button was down meanwhile.
void readButtons() {
  const uint8_t UNDO = 1 << 6;
  static uint8_t pressed = 0;
  uint8_t down = undoButton.isDown() ? UNDO : 0;
  for (uint8_t i = 0; i < 6; i++) {
    down |= faceButtons[i].isDown() << i;
  }
  pressed |= down;
  if (down != 0) {
    return;
  }
  if (pressed == UNDO) {
    sendEvent("UNDO");
  }
  for (uint8_t i = 0; i < 6; i++) {
    if (pressed == 1 << i) {
      sendRoll(i + 1);
    }
  }
  pressed = 0;
}

void readCube() {
  static bool awake = false;
  static bool faultSent = false;
  static unsigned long triedAt = -SENSOR_RETRY_MS;

  if (!awake) {
    if (millis() - triedAt < SENSOR_RETRY_MS) {
      return;
    }
    triedAt = millis();
    awake = wakeSensor();
    tumble.forget();
    if (awake) {
      faultSent = false;
    } else if (!faultSent) {
      sendEvent("FAULT,SENSOR");
      faultSent = true;
    }
    return;
  }

  Motion motion;
  awake = readSensor(motion);
  if (awake && tumble.hasLanded(motion)) {
    uint8_t face = faceUp(motion);
    if (face == COCKED) {
      sendEvent("COCKED");
    } else {
      sendRoll(face);
    }
  }
  digitalWrite(LED_BUILTIN, tumble.isThrown());
}

void loop() {
  static unsigned long sampledAt = 0;
  if (millis() - sampledAt >= SAMPLE_MS) {
    sampledAt = millis();
    readButtons();
    readCube();
  }
  sleep_mode();  // Idles until the next interrupt, a millisecond at most.
}
