import assert from "node:assert/strict";
import { test } from "node:test";
import { rankingQuery } from "./period.js";

test("a period starts at the phone's own midnight", () => {
  const from = (period) =>
    rankingQuery({ game: "", period }, new Date(2026, 4, 17, 20)).get("from");

  assert.equal(from("all"), null);
  assert.equal(from("year"), `${new Date(2026, 0, 1).getTime()}`);
  assert.equal(from("month"), `${new Date(2026, 4, 1).getTime()}`);
  assert.equal(from("today"), `${new Date(2026, 4, 17).getTime()}`);
});
