import { h } from "preact";
import { t } from "../app/i18n.js";
import { Die } from "../art/die.js";
import { gameOf } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { nameOf } from "../ui/seats.js";
import { useSelection } from "./entry.js";

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * For dice that are wired to nothing: tap the two faces, or let the phone throw.
 * @param {{table: import("./session.js").Table, prompts: string[]}} props
 */
export function DicePad({ table, prompts }) {
  /** @type {ReturnType<typeof useSelection<number>>} */
  const [first, setFirst] = useSelection(table);

  /** @param {number} one @param {number} other */
  function roll(one, other) {
    setFirst(null);
    table.move(`roll ${one} ${other}`);
  }

  /** @param {number} face */
  function onFace(face) {
    if (first) roll(first, face);
    else if (table.isReady()) setFirst(face);
  }

  const thrower = gameOf(table.state).thrower(first !== null);
  const question = thrower
    ? t("table.dice.whose", { name: nameOf(table.state, thrower) })
    : t(first ? "table.dice.second" : "table.dice.first");
  return h(
    "section",
    { class: "card stack dice-pad" },
    h(
      "h2",
      { "aria-live": "polite" },
      prompts.length > 0 && !first ? h("span", { class: "prompts" }, prompts) : question,
    ),
    h(
      "div",
      { class: "faces", "data-repeat": first ? true : undefined },
      FACES.map((face) =>
        h("button", { "aria-label": String(face), onClick: () => onFace(face) }, h(Die, { face })),
      ),
    ),
    first
      ? h(
          Button,
          { icon: "undo", onClick: () => setFirst(null) },
          h(Die, { face: first }),
          t("table.dice.change", { face: first }),
        )
      : h(
          Button,
          { icon: "dice", onClick: () => table.isReady() && roll(randomFace(), randomFace()) },
          t("table.dice.rollForMe"),
        ),
  );
}

function randomFace() {
  return FACES[crypto.getRandomValues(new Uint32Array(1))[0] % FACES.length];
}
