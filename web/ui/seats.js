import { h } from "preact";
import { Name } from "./name.js";

/**
 * Seats that have a name and not a number. Their marks differ in shape as well as in colour.
 * @typedef {Record<string, {label: () => string, colour: string, corners: string}>} NamedSeats
 */

const COLOURS = 8;
/** @type {NamedSeats} */
const named = {};

/** @param {NamedSeats} seats */
export function nameSeats(seats) {
  Object.assign(named, seats);
}

/**
 * A CSS colour, on which `--seat-ink` can be read.
 * @param {string} seat
 */
export function seatColour(seat) {
  return named[seat]?.colour ?? `var(--seat-${((parseInt(seat) - 1) % COLOURS) + 1})`;
}

/**
 * "2P", "Red".
 * @param {string} seat
 */
export function seatLabel(seat) {
  return named[seat]?.label() ?? seat;
}

/**
 * The player's name, or else their seat's.
 * @param {{players: {seat: string, name: string}[]}} game
 * @param {string} seat
 */
export function nameOf(game, seat) {
  return game.players.find((player) => player.seat === seat)?.name || seatLabel(seat);
}

/**
 * A seat's mark, and with `name` the player beside it.
 * @param {{seat: string, name?: string}} props
 */
export function SeatBadge({ seat, name }) {
  const label = seatLabel(seat);
  const mark = h(
    "span",
    {
      class: "seat-mark",
      "data-seat": seat,
      style: { background: seatColour(seat), borderRadius: named[seat]?.corners },
      role: "img",
      "aria-label": label,
    },
    seat in named ? label[0] : seat,
  );
  if (name === undefined) return mark;
  return h("span", { class: "seat" }, mark, h(Name, { name: name || label }));
}
