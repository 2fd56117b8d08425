import { h } from "preact";
import { t } from "../../app/i18n.js";
import { Cat, KNOWN_KINDS } from "./art/cats.js";
import { Chip } from "./art/chips.js";
import { Choice, classes, Stepper } from "../../ui/controls.js";
import { SeatBadge } from "../../ui/seats.js";
import { holdingsChanged } from "./editor-position.js";

/** @import { Holdings, NekoPosition } from "./editor-position.js" */

const SLOTS = 5;

/**
 * A row of places to fill. Tapping the third says three, and tapping the last again takes one away.
 * @param {object} props
 * @param {string} props.label
 * @param {number} props.value
 * @param {number} [props.most]
 * @param {(index: number) => import("preact").ComponentChild} props.art
 * @param {(value: number) => void} props.onChange
 */
export function Slots({ label, value, most = Math.max(SLOTS, value + 1), art, onChange }) {
  return h(
    "div",
    { class: "editor-slots", role: "group", "aria-label": `${label}: ${value}` },
    Array.from({ length: most }, (_, index) =>
      h(
        "button",
        {
          type: "button",
          class: classes("editor-slot", index < value && "filled"),
          "aria-pressed": index + 1 === value,
          onClick: () => onChange(index + 1 === value ? index : index + 1),
        },
        h(Chip, null, art(index)),
        h("span", null, index + 1),
      ),
    ),
  );
}

/**
 * What lies beside the board. `inPlay` adds what a game needs in order to go on.
 * @param {{position: NekoPosition, onChange: (position: NekoPosition) => void, names: string[],
 *   inPlay: boolean}} props
 */
export function NekoCounts({ position, onChange, names, inPlay }) {
  const seats = Object.keys(position.seats);

  /** @param {string} seat @param {number} index */
  function player(seat, index) {
    const holdings = position.seats[seat];
    const change = (/** @type {keyof Holdings} */ field) => (/** @type {number} */ value) =>
      onChange(holdingsChanged(position, seat, { [field]: value }));
    /** @param {keyof Holdings} field @param {number} max */
    const stepper = (field, max) =>
      h(Stepper, {
        label: t(`editor.count.${field}`, { seat }),
        value: holdings[field],
        max,
        onChange: change(field),
      });
    return h(
      "li",
      { class: classes("editor-player", names[index] && "named"), "data-seat": seat },
      h(SeatBadge, { seat, name: names[index] || undefined }),
      h(Slots, {
        label: t("editor.count.cats", { seat }),
        value: holdings.cats,
        art: (slot) => h(Cat, { kind: KNOWN_KINDS[(index + slot + 1) % KNOWN_KINDS.length] }),
        onChange: change("cats"),
      }),
      inPlay &&
        h(
          "div",
          { class: "editor-steppers" },
          stepper("hand", 99),
          holdings.cats > 0 && stepper("redCats", holdings.cats),
          holdings.cats > 0 && stepper("yellowCans", holdings.cats),
        ),
    );
  }

  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t(inPlay ? "editor.caughtAndHands" : "editor.caught")),
    h("ul", { class: classes("plain editor-players", inPlay && "in-play") }, seats.map(player)),
    inPlay &&
      h(Stepper, {
        label: t("editor.deck"),
        value: position.deck,
        onChange: (deck) => onChange({ ...position, deck }),
      }),
    inPlay &&
      h(Choice, {
        label: t("editor.turn"),
        value: position.turn ?? "",
        options: seats.map((seat) => ({ value: seat, label: h(SeatBadge, { seat }) })),
        onChange: (turn) => onChange({ ...position, turn }),
      }),
  );
}
