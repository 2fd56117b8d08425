import { h } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Die } from "../art/die.js";
import { gameOf } from "../games/index.js";
import { Icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { describeMove, describeMoves, headline } from "./describe.js";
import { MissedButton } from "./entry.js";
import { TakeBack, TakeBackRequest } from "./take-back.js";

/** @import { ComponentChildren } from "preact" */
/** @import { TableState } from "../api/schema.js" */
/** @import { Table } from "./session.js" */

/**
 * Between moves: what has just happened, what the hands must do, and how to mend a slip.
 * @param {{table: Table, prompts: string[], actions: ComponentChildren, tip: ComponentChildren}} props
 */
export function News({ table, prompts, actions, tip }) {
  const { state } = table;
  const finished = state.status === "finished";
  const lines = linesOf(state, prompts);
  return h(
    "div",
    { class: "news" },
    h(TakeBackRequest, { table }),
    h(
      "div",
      { class: "spread" },
      h(LastMove, { state }),
      !table.problem && h(MissedButton, { table }),
    ),
    lines.length > 0 &&
      h(
        "ul",
        { class: "plain prompts" },
        lines.map((line) => h("li", null, h(Icon, { name: finished ? "star" : "next" }), line)),
      ),
    tip,
    h("div", { class: "row" }, actions, h(TakeBack, { table })),
    !table.role && !finished && !state.readOnly && h("p", { class: "hint" }, t("table.watching")),
  );
}

/** @param {{state: TableState}} props */
function LastMove({ state }) {
  const { last, events } = state;
  const latest = events.filter(({ move }) => move).at(-1);
  const count = latest?.kind === "move" ? latest.count : 1;
  return (
    last &&
    h(
      "p",
      { class: "hint last-move" },
      last.faces?.map((face) => h(Die, { face })),
      describeMoves(last, count, state),
    )
  );
}

/**
 * Reads each change out to a screen reader.
 * @param {Table} table
 * @param {string[]} prompts
 */
export function useAnnouncements({ state, playedAt }, prompts) {
  useEffect(() => {
    const { kind, parts } = state.events.at(-1) ?? {};
    const sentence = parts && describeMove(parts, state);
    const undone = kind === "undo" || kind === "takeback";
    const happened = sentence && undone ? t("table.undone", { move: sentence }) : sentence;
    announce([happened, ...linesOf(state, prompts), headline(state)].filter(Boolean).join(". "));
  }, [playedAt]);
}

/**
 * @param {TableState} state
 * @param {string[]} prompts
 */
function linesOf(state, prompts) {
  if (state.status !== "finished") return prompts;
  const outcome = gameOf(state).outcome(state);
  return outcome ? [outcome] : [];
}
