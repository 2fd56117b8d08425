import assert from "node:assert/strict";
import { test } from "node:test";
import { folded, isolated, shortened } from "./text.js";

test("only right-to-left text is isolated", () => {
  assert.equal(isolated("さくら"), "さくら");
  assert.equal(isolated("שרה"), "\u2068שרה\u2069");
  assert.equal(isolated("علي"), "\u2068علي\u2069");
});

test("a name is cut by its width, and never inside a letter", () => {
  assert.equal(shortened("Ben", 3), "Ben");
  assert.equal(shortened("Alexandria", 6), "Alexa…");
  assert.equal(shortened("さくらさくらこ", 8), "さくら…");
  assert.equal(shortened("👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧", 5), "👨‍👩‍👧👨‍👩‍👧…");
});

test("spellings of one name fold together", () => {
  assert.equal(folded(" Ａｋｉ "), folded("aki"));
  assert.equal(folded("Jose\u0301"), folded("José"));
  assert.notEqual(folded("Jose"), folded("José"));
});
