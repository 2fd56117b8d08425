import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Cat } from "../art/cats.js";
import { KNOWN_KINDS } from "../words.js";
import { Chip } from "../art/chips.js";
import { Choice, classes, Stepper } from "../../../ui/controls.js";
import { SeatBadge } from "../../../ui/seats.js";
import { countsChanged } from "./position.js";

/** @import { Counts, NekoPosition } from "./position.js" */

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
 * @typedef {object} CountsProps
 * @property {NekoPosition} position
 * @property {(position: NekoPosition) => void} onChange
 * @property {{seat: string, name: string}[]} players
 */

/** @param {CountsProps & {marks?: boolean}} props `marks` also asks for the tie-breaks */
export function CaughtCats({ position, onChange, players, marks }) {
  /** @param {{seat: string, name: string}} player @param {number} index */
  function row({ seat, name }, index) {
    const { cats } = position.seats[seat];
    const stepper = (/** @type {keyof Counts} */ field) =>
      h(CountStepper, { position, onChange, seat, field, max: cats });
    return h(
      "li",
      { class: classes("editor-player", name && "named"), "data-seat": seat },
      h(SeatBadge, { seat, name: name || undefined }),
      h(Slots, {
        label: t("neko.count.cats", { seat }),
        value: cats,
        art: (slot) => h(Cat, { kind: KNOWN_KINDS[(index + slot + 1) % KNOWN_KINDS.length] }),
        onChange: (count) => onChange(countsChanged(position, seat, { cats: count })),
      }),
      marks &&
        cats > 0 &&
        h("div", { class: "editor-steppers" }, stepper("redCats"), stepper("yellowCans")),
    );
  }
  return h("ul", { class: "plain editor-players" }, players.map(row));
}

/**
 * What a game needs in order to go on.
 * @param {CountsProps} props the players are those who have not left
 */
export function HandsAndTurn({ position, onChange, players }) {
  const { deck, turn } = position;
  return [
    h(Choice, {
      label: t("editor.turn"),
      value: turn ?? "",
      options: players.map(({ seat, name }) => ({
        value: seat,
        label: h(SeatBadge, { seat, name: name || undefined }),
      })),
      onChange: (seat) => onChange({ ...position, turn: seat }),
    }),
    deck !== null &&
      h(
        "div",
        { class: "editor-steppers" },
        players.map(({ seat }) => h(CountStepper, { position, onChange, seat, field: "hand" })),
        h(Stepper, {
          label: t("neko.count.deck"),
          value: deck,
          onChange: (count) => onChange({ ...position, deck: count }),
        }),
      ),
  ];
}

/** @param {Omit<CountsProps, "players"> & {seat: string, field: keyof Counts, max?: number}} props */
function CountStepper({ position, onChange, seat, field, max }) {
  return h(Stepper, {
    label: t(`neko.count.${field}`, { seat }),
    value: position.seats[seat][field] ?? 0,
    max,
    onChange: (count) => onChange(countsChanged(position, seat, { [field]: count })),
  });
}
