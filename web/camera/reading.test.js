import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, doubtsToAsk } from "./reading.js";

const sure = (cell, name) => ({ cell, sure: true, candidates: [name] });
const doubt = (cell, ...candidates) => ({ cell, sure: false, candidates });
const asked = async (seen, score) => (await doubtsToAsk(seen, score)).map(({ cell }) => cell);

test("only doubts that could change the result are asked, also when it takes two of them", async () => {
  const seen = [
    sure("1-1", "x"),
    doubt("1-2", "a", "b"),
    doubt("1-3", "", "b"),
    doubt("6-6", "a", "b"),
  ];
  const score = async (cells) => String(cells["1-2"] === "b" && cells["1-3"] === "b");
  assert.deepEqual(await asked(seen, score), ["1-2", "1-3"]);
  assert.deepEqual(await asked(seen), ["1-2", "1-3", "6-6"]);
});

test("a hidden cell, a lone guess and a board that cannot be scored are asked about", async () => {
  assert.deepEqual(await asked([doubt("2-2")], async () => "same"), ["2-2"]);
  assert.deepEqual(await asked([doubt("2-2", "a")], async () => "same"), ["2-2"]);
  assert.deepEqual(await asked([doubt("2-2", "a", "b")], async () => null), ["2-2"]);
});

test("an open question stays unknown, and a doubt that was not asked takes its best guess", () => {
  const seen = [
    doubt("1-1", "a", "b"),
    doubt("1-2", "a", ""),
    doubt("1-3"),
    doubt("1-4", "b", "a"),
  ];
  assert.deepEqual(boardOf(seen, seen.slice(0, 3), { "1-1": "b", "1-2": "" }), {
    cells: { "1-1": "b", "1-4": "b" },
    unknown: ["1-3"],
  });
});
