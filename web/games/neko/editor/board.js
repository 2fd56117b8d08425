import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { Cat } from "../art/cats.js";
import { Base, Chip, Road } from "../art/chips.js";
import { Sweet } from "../art/sweets.js";
import { initialsOf } from "../initials.js";
import { ROADS, turnEnds } from "../moves.js";
import { catName, roadName } from "../words.js";
import { Button, Choice, classes } from "../../../ui/controls.js";
import { marksOf } from "../../../ui/grid.js";
import { Icon } from "../../../ui/icons.js";
import { announce, toast } from "../../../ui/notices.js";
import { nameOf } from "../../../ui/seats.js";
import { NekoCanvas } from "./canvas.js";
import * as Position from "./position.js";

/** @import { NekoPosition, Size } from "./position.js" */
/** @typedef {"sweet" | "base" | "road" | "cat" | "erase"} Tool */

/** @param {import("preact").ComponentChild} art */
const tile = (art) => h(Chip, { tile: true }, art);

/**
 * The board and its tools.
 * @param {object} props
 * @param {Size} props.size
 * @param {NekoPosition} props.position
 * @param {(position: NekoPosition) => void} props.onChange
 * @param {{seat: string, name: string}[]} props.players
 * @param {string[]} props.kinds of cat to choose from
 * @param {boolean} [props.askKind] for each cat, since the game goes on
 * @param {string[]} props.faults cells to mark
 * @param {number} [props.turns]
 */
export function NekoEditor({ size, position, onChange, players, kinds, askKind, faults, turns }) {
  const initials = initialsOf(players);
  const called = (/** @type {string} */ seat) => nameOf({ players }, seat);
  const seats = Object.keys(position.seats);
  const homeless = Position.seatsWithoutBase(position);
  const [tool, setTool] = useState(/** @type {Tool} */ (homeless.length ? "base" : "road"));
  const [chosenSeat, setSeat] = useState("");
  const [chosenCat, setCat] = useState({ kind: "", red: false });
  const [selected, setSelected] = useState(/** @type {string | null} */ (null));
  const seat = seats.includes(chosenSeat) ? chosenSeat : (homeless[0] ?? seats[0]);
  const cat = kinds.includes(chosenCat.kind) ? chosenCat : { kind: kinds[0], red: false };

  /** @param {Tool} next */
  function takeUp(next) {
    setTool(next);
    setSelected(null);
  }

  /** @type {Record<Tool, (cell: string) => void>} */
  const taps = {
    sweet: (cell) => onChange(Position.sweetToggled(position, cell)),
    base(cell) {
      const placed = Position.basePlaced(position, seat, cell);
      const [next] = Position.seatsWithoutBase(placed);
      onChange(placed);
      setSeat(next ?? (homeless.length ? "" : seat));
      if (!next && homeless.length) takeUp("road");
      announce(next ? t("neko.hint.base", { seat: called(next) }) : t("neko.hint.road"));
    },
    road: (cell) => setSelected(cell === selected ? null : cell),
    cat(cell) {
      const content = Position.cellAt(position, cell);
      setSelected(null);
      if (!content?.road && !content?.cat) toast(t("neko.catNeedsRoad"));
      else if (askKind && !content.cat) setSelected(cell);
      else onChange(Position.catToggled(position, cell, cat));
    },
    erase: (cell) => onChange(Position.emptied(position, cell)),
  };
  const pictures = {
    sweet: tile(h(Sweet, { variety: 0 })),
    base: tile(h(Base, { seat, initials: initials[seat] })),
    road: tile(h(Road, { ends: "ESW" })),
    cat: tile(h(Cat, cat)),
    erase: h(Icon, { name: "trash" }),
  };
  const cornerSweets = Position.corners(size).filter((at) => Position.cellAt(position, at)?.sweet);

  /** @param {NekoPosition} next */
  function finish(next) {
    onChange(next);
    setSelected(null);
    /** @type {HTMLElement | null} */ (document.querySelector(".editor-canvas .selected"))?.focus();
  }

  return h(
    "div",
    { class: "stack editor-board" },
    h(
      "div",
      { class: "editor-tools" },
      h(Choice, {
        label: t("neko.tool"),
        hint: t(`neko.hint.${tool}`, { seat: called(seat) }),
        value: tool,
        options: Object.entries(pictures).map(([value, picture]) => ({
          value,
          label: [picture, t(`neko.tool.${value}`)],
        })),
        onChange: takeUp,
      }),
    ),
    h(NekoCanvas, {
      size,
      position,
      players,
      turns,
      marks: marksOf({ selected: [selected], doubt: position.doubts, fault: faults }),
      onTap: taps[tool],
      onDraw: onChange,
    }),
    tool === "sweet" &&
      cornerSweets.length > 0 &&
      h(
        Button,
        { onClick: () => onChange(cornerSweets.reduce(Position.emptied, position)) },
        t("neko.clearCorners"),
      ),
    tool === "base" &&
      h(Palette, {
        items: seats.map((each) => ({
          label: t("neko.base", { seat: called(each) }),
          art: h(Base, { seat: each, initials: initials[each] }),
          chosen: each === seat,
          onClick: () => setSeat(each),
        })),
      }),
    tool === "road" &&
      selected &&
      h(Palette, {
        afloat: true,
        items: ROADS.map((ends) => ({
          label: roadName(turnEnds(ends, turns ?? 0)),
          art: h(Road, { ends: turnEnds(ends, turns ?? 0) }),
          chosen: ends === Position.cellAt(position, selected)?.road,
          onClick: () => finish(Position.roadLaid(position, selected, ends)),
        })),
      }),
    tool === "cat" &&
      (selected || !askKind) &&
      h(Palette, {
        afloat: askKind,
        items: kinds
          .flatMap((kind) => [false, true].map((red) => ({ kind, red })))
          .map((each) => ({
            label: catName(each.kind, each.red),
            art: h(Cat, each),
            chosen: !askKind && each.kind === cat.kind && each.red === cat.red,
            onClick: () =>
              selected ? finish(Position.catToggled(position, selected, each)) : setCat(each),
          })),
      }),
  );
}

/**
 * @param {{items: {label: string, art: import("preact").ComponentChild, chosen: boolean,
 *   onClick: () => void}[], afloat?: boolean}} props `afloat` keeps it in view
 */
function Palette({ items, afloat }) {
  return h(
    "div",
    { class: classes("editor-palette", afloat && "afloat") },
    items.map(({ label, art, chosen, onClick }) =>
      h(Button, { label, "aria-pressed": chosen, onClick }, tile(art)),
    ),
  );
}
