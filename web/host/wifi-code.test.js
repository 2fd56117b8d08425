import assert from "node:assert/strict";
import { test } from "node:test";
import { wifiCode } from "./wifi-code.js";

test("a name and a password stay text", () => {
  assert.equal(
    wifiCode({ name: "ねこ;P:x", password: 'a\\b,"c"' }),
    'WIFI:T:WPA;S:ねこ\\;P\\:x;P:a\\\\b\\,\\"c\\";;',
  );
});

test("an open network has no password", () => {
  assert.equal(wifiCode({ name: "Cafe", password: "" }), "WIFI:T:nopass;S:Cafe;;");
});
