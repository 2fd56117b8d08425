import assert from "node:assert/strict";
import { test } from "node:test";
import { headersFor, repeatedName } from "./choices.js";

const options = [
  { name: "discarded", standard: "0", suggested: "unknown" },
  { name: "edition", standard: "boxed", suggested: "boxed" },
];

test("a new game takes the suggestions, unless something else was chosen", () => {
  assert.deepEqual(headersFor({ options }, { edition: "" }), { discarded: "unknown" });
  assert.deepEqual(headersFor({ options }, { discarded: "0", edition: "revised", gone: "x" }), {
    discarded: "0",
    edition: "revised",
  });
});

test("two spellings of a name are one name, and empty seats are none", () => {
  assert.equal(repeatedName(["Aki ", "Ben", "ａｋｉ"]), "Aki");
  assert.equal(repeatedName(["", " ", "Ben"]), null);
});
