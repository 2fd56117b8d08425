import assert from "node:assert/strict";
import { test } from "node:test";
import { initialsOf } from "./initials.js";
import { candidates, legalMoves, likeliestTry, playsChip, turnEnds, withChip } from "./moves.js";

const game = {
  turn: "1P",
  kinds: ["black", "white"],
  players: [{ seat: "1P" }, { seat: "2P" }],
  board: {
    cells: [
      { cell: "1-1", sweet: true },
      { cell: "1-3", base: "1P" },
      { cell: "2-3", road: "NS" },
      { cell: "3-3", road: "NE", cat: { kind: "white", red: false } },
    ],
  },
  choices: [
    { type: "road", cells: ["1-2", "1-4"], roads: ["EW", "NEW"] },
    { type: "trade", details: [{ seats: ["2P"] }] },
  ],
  legal: ["a", "b", "c", "d", "e"],
};

test("the choices spell out the legal moves in their order", () => {
  assert.deepEqual(
    legalMoves(game).map(({ move, cell, road, seats }) => `${move} ${cell ?? seats} ${road}`),
    ["a 1-2 EW", "b 1-2 NEW", "c 1-4 EW", "d 1-4 NEW", "e 2P undefined"],
  );
});

test("a road turns clockwise, and is one chip however it lies", () => {
  assert.deepEqual([turnEnds("NE", 1), turnEnds("NES", 3)], ["ES", "NEW"]);
  assert.ok(playsChip({ type: "road", road: "SW" }, { chip: "road", road: "NE" }));
  assert.ok(!playsChip({ type: "road", road: "NS" }, { chip: "road", road: "NE" }));
  assert.ok(!playsChip({ type: "can", kind: "white" }, { chip: "can", kind: "black" }));
});

test("every chip can be tried on every cell", () => {
  for (const cell of ["1-1", "2-3", "3-3", "5-5"]) {
    const types = new Set(candidates(game, cell, game.kinds).map(({ type }) => type));
    assert.deepEqual([...types].sort(), ["can", "cat", "road", "wizard"]);
  }
  assert.equal(candidates(game, "3-3", game.kinds)[1].move, "1P can 3-3 white yellow");
});

test("a wrong cell is explained for the chip that is held", () => {
  const tried = (cell, held) => likeliestTry(game, cell, held).move;
  assert.equal(tried("5-5"), "1P road 5-5 NEW");
  assert.equal(tried("1-3"), "1P god 1P 2P");
  assert.equal(tried("1-1", { chip: "cat" }), "1P cat 1-1 black");
  assert.equal(tried("2-3", { chip: "can", kind: "white" }), "1P can 2-3 white");
  assert.equal(tried("2-3", { chip: "road", road: "NE" }), "1P road 2-3 NE");
});

test("a pending cat sits on its road", () => {
  const { cells } = withChip(game.board, { type: "cat", cell: "2-3", kind: "black", marked: true });
  assert.deepEqual(cells.at(-1), { cell: "2-3", road: "NS", cat: { kind: "black", red: true } });
});

test("every base shows something of its own", () => {
  const names = ["Benjamin", "さくら", "Player 3", "Player 4", "Aki", "Aki", "", "민준"];
  const players = names.map((name, index) => ({ seat: `${index + 1}P`, name }));
  const shown = ["Ben", "さく", "P3", "P4", "5P", "6P", "7P", "민준"];
  assert.deepEqual(Object.values(initialsOf(players)), shown);
});
