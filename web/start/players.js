import { h } from "preact";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { NAME_LIST, NameSuggestions } from "../people/completion.js";
import { Button } from "../ui/controls.js";
import { Notice } from "../ui/notices.js";
import { SeatBadge, seatLabel } from "../ui/seats.js";
import { repeatedName } from "./choices.js";

const FEWEST = 2;
const LONGEST_NAME = 40;

/**
 * @param {object} props
 * @param {string} props.game
 * @param {string[]} props.names
 * @param {(names: string[]) => void} props.onChange
 * @param {(index: number) => void} [props.onRemove] in place of `onChange`, when a seat goes
 * @param {string} [props.lastSeat] who has the last seat, if that is not for typing
 */
export function Players({ game, names, onChange, onRemove, lastSeat }) {
  const { seats } = gameOf(game);
  const roomForMore = seats(names.length + 1).length > names.length;
  const repeated = repeatedName(lastSeat ? names.slice(0, -1) : names);
  const remove = onRemove ?? ((index) => onChange(names.filter((_, at) => at !== index)));

  /** @param {string} seat @param {number} index */
  function row(seat, index) {
    const label = seatLabel(seat);
    const taken = index === names.length - 1 && lastSeat;
    return h(
      "div",
      { class: "spread" },
      h(SeatBadge, { seat }),
      h("input", {
        "aria-label": t("start.nameOf", { seat: label }),
        placeholder: t("start.name"),
        value: taken || names[index],
        disabled: Boolean(taken),
        maxLength: LONGEST_NAME,
        autocomplete: "off",
        list: NAME_LIST,
        dir: "auto",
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
          onClick: () => remove(index),
        }),
    );
  }

  return h(
    "section",
    { class: "card stack start-players" },
    h("h2", null, t("start.players")),
    seats(names.length).map(row),
    roomForMore &&
      h(Button, { icon: "plus", onClick: () => onChange([...names, ""]) }, t("start.add")),
    !roomForMore &&
      !lastSeat &&
      h(Button, { icon: "swap", onClick: () => onChange([...names].reverse()) }, t("start.swap")),
    h(NameSuggestions, null),
    repeated && h(Notice, { tone: "warning" }, t("start.sameName", { name: repeated })),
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
