import assert from "node:assert/strict";
import { test } from "node:test";
import { pagesOf } from "./pages.js";

test("pages are nearly equal, and lose nothing", () => {
  const tables = Array.from({ length: 10 }, (_, index) => index);

  assert.deepEqual(pagesOf(tables, 9), [tables.slice(0, 5), tables.slice(5)]);
  assert.deepEqual(pagesOf(tables, 10), [tables]);
  assert.deepEqual(pagesOf([], 9), []);
});
