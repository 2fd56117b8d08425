import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../app/i18n.js";
import { Cat } from "./art/cats.js";
import { Base, Chip, Road } from "./art/chips.js";
import { Sweet } from "./art/sweets.js";
import { catName, roadName } from "./words.js";
import { Button, Choice, classes } from "../../ui/controls.js";
import { marksOf } from "../../ui/grid.js";
import { Icon } from "../../ui/icons.js";
import { announce, toast } from "../../ui/notices.js";
import { NekoCanvas } from "./editor-canvas.js";
import * as Position from "./editor-position.js";

/** @import { NekoPosition, Size } from "./editor-position.js" */
/** @typedef {"sweet" | "base" | "road" | "cat" | "erase"} Tool */

const SHAPES = "NS EW NE ES SW NW NES ESW NSW NEW NESW N E S W".split(" ");

/** @param {import("preact").ComponentChild} art */
const tile = (art) => h(Chip, { tile: true }, art);

/**
 * The board and its tools.
 * @param {object} props
 * @param {Size} props.size
 * @param {NekoPosition} props.position
 * @param {(position: NekoPosition) => void} props.onChange
 * @param {string[]} props.kinds of cat to choose from; with one, there is no choice
 * @param {import("../../api/types.js").Problem | null} props.problem whose cells are marked
 */
export function NekoEditor({ size, position, onChange, kinds, problem }) {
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
      announce(next ? t("editor.hint.base", { seat: next }) : t("editor.hint.road"));
    },
    road: (cell) => setSelected(cell === selected ? null : cell),
    cat: (cell) =>
      Position.cellAt(position, cell)?.road
        ? onChange(Position.catToggled(position, cell, cat))
        : toast(t("editor.catNeedsRoad")),
    erase: (cell) => onChange(Position.emptied(position, cell)),
  };
  const pictures = {
    sweet: tile(h(Sweet, { variety: 0 })),
    base: tile(h(Base, { seat })),
    road: tile(h(Road, { ends: "ESW" })),
    cat: tile(h(Cat, cat)),
    erase: h(Icon, { name: "trash" }),
  };
  const cornerSweets = Position.corners(size).filter((at) => Position.cellAt(position, at)?.sweet);

  /** @param {string} cell @param {string} ends */
  function lay(cell, ends) {
    onChange(Position.roadLaid(position, cell, ends));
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
        label: t("editor.tool"),
        hint: t(`editor.hint.${tool}`, { seat }),
        value: tool,
        options: Object.entries(pictures).map(([value, picture]) => ({
          value,
          label: [picture, t(`editor.tool.${value}`)],
        })),
        onChange: takeUp,
      }),
    ),
    h(NekoCanvas, {
      size,
      position,
      marks: marksOf({
        selected: [selected],
        fault: problem?.faults?.flatMap(({ cells }) => cells ?? []),
      }),
      onTap: taps[tool],
      onDraw: onChange,
    }),
    tool === "sweet" &&
      cornerSweets.length > 0 &&
      h(
        Button,
        { onClick: () => onChange(cornerSweets.reduce(Position.emptied, position)) },
        t("editor.clearCorners"),
      ),
    tool === "base" &&
      h(Palette, {
        items: seats.map((each) => ({
          label: t("neko.base", { seat: each }),
          art: h(Base, { seat: each }),
          chosen: each === seat,
          onClick: () => setSeat(each),
        })),
      }),
    selected &&
      h(Palette, {
        afloat: true,
        items: SHAPES.map((ends) => ({
          label: roadName(ends),
          art: h(Road, { ends }),
          chosen: ends === Position.cellAt(position, selected)?.road,
          onClick: () => lay(selected, ends),
        })),
      }),
    tool === "cat" &&
      kinds.length > 1 &&
      h(Palette, {
        items: kinds
          .flatMap((kind) => [false, true].map((red) => ({ kind, red })))
          .map((each) => ({
            label: catName(each.kind, each.red),
            art: h(Cat, each),
            chosen: each.kind === cat.kind && each.red === cat.red,
            onClick: () => setCat(each),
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
