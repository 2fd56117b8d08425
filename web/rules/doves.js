import { h } from "preact";
import { t } from "../app/i18n.js";
import { Dove, DOVE_LETTERS } from "../games/doves/art.js";
import { DovesBoard } from "../games/doves/board.js";
import { doveName, placeOf } from "../games/doves/notation.js";
import { marksOf } from "../ui/grid.js";
import { Piece, rule, Ruling, Topic } from "./parts.js";

const FIELD = 4;

export function DovesRules() {
  return [
    h(
      Topic,
      {
        title: t("rules.turn"),
        picture: table({ B: "0", b: "N1" }, { legal: ["W1", "E1", "S1W1", "S1", "S1E1"] }),
        caption: t("rules.doves.putPicture"),
      },
      rule(t("rules.doves.start")),
      rule(t("rules.doves.put")),
      rule(t("rules.doves.move")),
      rule(t("rules.doves.return")),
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
        title: t("rules.doves.field"),
        picture: table({ B: "0", A: "S1E1", b: "N1E2", t: "E3" }, {}),
        caption: t("rules.doves.fieldPicture"),
      },
      rule(t("rules.doves.fourByFour")),
      rule(t("rules.doves.touch")),
      rule(t("rules.doves.walls")),
    ),
    h(
      Topic,
      {
        title: t("rules.doves.end"),
        picture: table(
          { b: "N1W3", Y: "N2W3", H: "W3", a: "N1W2", T: "W1", B: "0" },
          { danger: ["N1W3"] },
        ),
        caption: t("rules.doves.endPicture"),
      },
      rule(t("rules.doves.enclosed")),
      rule(t("rules.doves.concede")),
      h(Ruling, null, t("rules.doves.ownRuling")),
      h(Ruling, null, t("rules.doves.bothRuling")),
      h(Ruling, null, t("rules.doves.repetitionRuling")),
    ),
  ];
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
