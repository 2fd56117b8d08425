import { h } from "preact";
import { lazy } from "../../app/areas.js";
import { recall } from "../../app/memory.js";
import { Dove, DOVE_LETTERS } from "./art.js";
import { classes } from "../../ui/controls.js";
import { carry } from "../../ui/drag.js";
import { SeatBadge } from "../../ui/seats.js";
import { ownedDoveName } from "./notation.js";

const OwnChip = lazy("camera/own-chip.js", "OwnChip");

const BESIDES_THE_BOSS = DOVE_LETTERS.slice(1);

/**
 * A player and the doves in their hand, each of which keeps its place. A dove may be dropped on it.
 * @param {object} props
 * @param {{seat: string, name: string, hand: string}} props.player
 * @param {boolean} [props.toMove]
 * @param {string | null} [props.selected]
 * @param {() => void} [props.onHand] a tap beside its doves
 * @param {(dove: string) => void} [props.onDove]
 * @param {(dove: string) => void} [props.onLift]
 * @param {(dove: string, cell: string | null) => void} [props.onDrop]
 */
export function Hand({ player: { seat, name, hand }, toMove, selected, onHand, ...handlers }) {
  const { onDove, onLift, onDrop } = handlers;

  /** @param {string} letter */
  function place(letter) {
    const dove = seat === "red" ? letter : letter.toLowerCase();
    if (!hand.toUpperCase().includes(letter)) return h("span", { class: "in-hand gone" });
    /** @param {PointerEvent} event */
    function onPointerDown(event) {
      const shown = /** @type {Element} */ (event.currentTarget).children[0];
      if (onDrop && shown)
        carry(event, shown, { onLift: () => onLift?.(dove), onDrop: (to) => onDrop(dove, to) });
    }
    const control = onDove
      ? { "aria-pressed": dove === selected, onClick: () => onDove(dove), onPointerDown }
      : { role: /** @type {const} */ ("img") };
    const label = ownedDoveName(dove);
    const card = h(Dove, { dove });
    return h(
      onDove ? "button" : "span",
      { class: "in-hand", "data-hand": dove, "aria-label": label, title: label, ...control },
      recall("ownChips", false) ? h(OwnChip, { game: "doves", box: "", piece: dove }, card) : card,
    );
  }

  /** @param {MouseEvent} event */
  const onClick = ({ target }) =>
    target instanceof Element && !target.closest("button") && onHand?.();
  return h(
    "div",
    { class: classes("doves-hand hand", toMove && "to-move"), "data-cell": seat, onClick },
    h(SeatBadge, { seat, name }),
    BESIDES_THE_BOSS.map(place),
  );
}
