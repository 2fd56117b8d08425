import { h } from "preact";
import { useLive } from "../api/live.js";
import { listOf, said, t } from "../app/i18n.js";
import { Die } from "../art/die.js";
import { gameOf } from "../games/index.js";

/** @import { Holder, Source } from "../api/schema.js" */

export const FACES = [1, 2, 3, 4, 5, 6];

/** Every source, live. Dice bring their own names, while the tray's is ours to translate. */
export function useSources() {
  /** @type {{data: import("../api/schema.js").DiceOverview | null, connected: boolean}} */
  const { data, connected } = useLive("/api/dice/live");
  const sources = data?.sources.map((source) =>
    source.kind === "camera" ? { ...source, name: t("dice.tray") } : source,
  );
  return { data, connected, sources: sources ?? [] };
}

/** @param {{source: Source}} props */
export function SourceState({ source }) {
  const battery = source.battery === null ? "" : ` · ${t("dice.battery", { n: source.battery })}`;
  return h(
    "span",
    { class: `dice-state ${source.state}` },
    t(`dice.state.${source.state}`),
    battery,
  );
}

/**
 * What is wrong with a source, if anything is.
 * @param {{source: Source}} props
 */
export function SourceDetail({ source }) {
  return source.detail && h("p", { class: "hint" }, said(source.detail));
}

/** @param {{faces: number[]}} props */
export function Faces({ faces }) {
  return h(
    "span",
    { class: "dice-faces", role: "img", "aria-label": faces.join(", ") },
    faces.map((face) => h(Die, { face })),
  );
}

/**
 * Raw lines in a box that stays scrolled to the newest.
 * @param {{lines: string[], label: string}} props
 */
export function Lines({ lines, label }) {
  return h(
    "div",
    { class: "dice-lines", role: "group", "aria-label": label, tabIndex: 0 },
    h("pre", null, lines.join("\n")),
  );
}

/** @param {Holder} table */
export function tableName({ game, players }) {
  const names = players.filter(Boolean);
  return names.length ? listOf(names) : gameOf(game).title();
}
