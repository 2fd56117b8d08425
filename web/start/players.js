import { h } from "preact";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { SeatBadge, seatLabel } from "../ui/seats.js";

const FEWEST = 2;
const LONGEST_NAME = 40;

/**
 * @param {string} game
 * @param {string[]} names
 */
export function seatsOf(game, names) {
  return game === "neko" ? names.map((_, index) => `${index + 1}P`) : ["red", "green"];
}

/** @param {{game: string, names: string[], onChange: (names: string[]) => void, onRemove?: (index: number) => void}} props */
export function Players({ game, names, onChange, onRemove }) {
  const neko = game === "neko";

  /** @param {string} seat @param {number} index */
  function row(seat, index) {
    const label = seatLabel(seat);
    return h(
      "div",
      { class: "spread" },
      h(SeatBadge, { seat }),
      h("input", {
        "aria-label": t("start.nameOf", { seat: label }),
        placeholder: neko ? t("start.player", { number: index + 1 }) : label,
        value: names[index],
        maxLength: LONGEST_NAME,
        autocomplete: "off",
        enterKeyHint: "next",
        onInput: (/** @type {any} */ { target }) =>
          onChange(names.map((name, at) => (at === index ? target.value : name))),
        onKeyDown: toNextName,
      }),
      names.length > FEWEST &&
        h(Button, {
          kind: "quiet",
          icon: "close",
          label: t("start.remove", { seat: label }),
          onClick: () =>
            onRemove ? onRemove(index) : onChange(names.filter((_, at) => at !== index)),
        }),
    );
  }

  return h(
    "section",
    { class: "card stack start-players" },
    h("h2", null, t("start.players")),
    seatsOf(game, names).map(row),
    neko
      ? h(Button, { icon: "plus", onClick: () => onChange([...names, ""]) }, t("start.add"))
      : h(Button, { icon: "swap", onClick: () => onChange([...names].reverse()) }, t("start.swap")),
  );
}

/**
 * Enter would otherwise start the game after the first name.
 * @param {KeyboardEvent} event
 */
function toNextName(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const next = /** @type {Element} */ (event.target).parentElement?.nextElementSibling;
  /** @type {HTMLElement | null | undefined} */ (next?.querySelector("input") ?? next)?.focus();
}
