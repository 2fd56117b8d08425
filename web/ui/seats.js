import { h } from "preact";

/** @typedef {Record<string, () => string>} NamedSeats each seat's label; its colour is `--seat-NAME` */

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
  const number = parseInt(seat);
  return `var(--seat-${number ? ((number - 1) % COLOURS) + 1 : seat})`;
}

/**
 * "2P", "Red".
 * @param {string} seat
 */
export function seatLabel(seat) {
  return named[seat]?.() ?? seat;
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
 * A seat's mark, and with `name` the player beside it. Red is round and green is square.
 * @param {{seat: string, name?: string}} props
 */
export function SeatBadge({ seat, name }) {
  const label = seatLabel(seat);
  const mark = h(
    "span",
    {
      class: "seat-mark",
      "data-seat": seat,
      style: { background: seatColour(seat) },
      role: "img",
      "aria-label": label,
    },
    parseInt(seat) ? seat : label[0],
  );
  if (name === undefined) return mark;
  return h("span", { class: "seat" }, mark, h("bdi", { title: name }, name || label));
}
