import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Dove, DOVE_LETTERS } from "../art.js";
import { DovesBoard } from "../board.js";
import { doveName, placeOf } from "../notation.js";
import { marksOf } from "../../../ui/grid.js";
import { Piece, rule, Ruling, Topic } from "../../../rules/parts.js";

const FIELD = 4;

export function DovesRules() {
  return [
    h(
      Topic,
      {
        title: t("rules.turn"),
        picture: table({ B: "0", b: "N1" }, { legal: ["W1", "E1", "S1W1", "S1", "S1E1"] }),
        caption: t("doves-learn.rules.putPicture"),
      },
      rule(t("doves-learn.rules.start")),
      rule(t("doves-learn.rules.put")),
      rule(t("doves-learn.rules.move")),
      rule(t("doves-learn.rules.return")),
    ),
    h(
      Topic,
      { title: t("doves.guide") },
      h(
        "div",
        { class: "columns" },
        DOVE_LETTERS.map((dove) =>
          h(Piece, { name: doveName(dove), art: h(Dove, { dove }) }, t(`doves.moves.${dove}`)),
        ),
      ),
    ),
    h(
      Topic,
      {
        title: t("doves-learn.rules.field"),
        picture: table({ B: "0", A: "S1E1", b: "N1E2", t: "E3" }, {}),
        caption: t("doves-learn.rules.fieldPicture"),
      },
      rule(t("doves-learn.rules.fourByFour")),
      rule(t("doves-learn.rules.touch")),
      rule(t("doves-learn.rules.walls")),
    ),
    h(
      Topic,
      {
        title: t("doves-learn.rules.end"),
        picture: h(Enclosed, null),
        caption: t("doves-learn.rules.endPicture"),
      },
      rule(t("doves-learn.rules.enclosed")),
      rule(t("doves-learn.rules.concede")),
      h(Ruling, null, t("doves-learn.rules.ownRuling")),
      h(Ruling, null, t("doves-learn.rules.bothRuling")),
      h(Ruling, null, t("doves-learn.rules.repetitionRuling")),
    ),
  ];
}

/** Three doves and a wall around the green boss. */
export function Enclosed() {
  return table(
    { b: "N1W3", Y: "N2W3", H: "W3", a: "N1W2", T: "W1", B: "0" },
    { selected: ["N1W3"] },
  );
}

/**
 * @param {Record<string, string>} cells by dove
 * @param {Record<string, string[]>} marked
 */
function table(cells, marked) {
  const doves = Object.entries(cells).map(([dove, cell]) => ({ dove, ...placeOf(cell) }));
  const walled = (/** @type {"row" | "column"} */ axis) => {
    const lines = doves.map((dove) => dove[axis]);
    return Math.max(...lines) - Math.min(...lines) + 1 === FIELD;
  };
  const walls = { rows: walled("row"), columns: walled("column") };
  return h(DovesBoard, { board: { doves, walls, drift: placeOf("0") }, marks: marksOf(marked) });
}
