import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../../../api/client.js";
import { t } from "../../../app/i18n.js";
import { Button, Choice, Toggle } from "../../../ui/controls.js";
import { useLoad } from "../../../ui/hooks.js";
import { Notice, ProblemNotice } from "../../../ui/notices.js";
import { nameOf } from "../../../ui/seats.js";
import { cover } from "../learn/cover.js";
import { instruction, verdict } from "./words.js";

/** @import { DovesGame } from "../../../api/schema.js" */
/** @import { Table } from "../../../table/session.js" */

export const areas = ["games/doves/learn"];

/**
 * Help and the practice opponent during a game of Doves, and the way to its review.
 * @param {{table: Table}} props
 */
export function DovesHelp({ table }) {
  const { status, options, reviewed } = table.state;
  if (status === "finished") return h(ReviewLink, { table });
  return h(
    "div",
    { class: "stack analysis-help" },
    reviewed && h(Notice, { tone: "warning" }, t("analysis.reviewed", { at: reviewed.moveCount })),
    options.help && h(Warnings, { table }),
    options.help && !isOpponentsTurn(table) && h(Hint, { table }),
    table.role === "referee" && h(Settings, { table }),
  );
}

/**
 * What the practice opponent plays, while it is its turn.
 * @param {{table: Table}} props
 */
export function OpponentsMove({ table }) {
  return isOpponentsTurn(table) ? h(OpponentsCard, { table }) : null;
}

/** @param {Table} table */
function isOpponentsTurn({ state }) {
  return state.options.opponent !== "none" && state.turn === "green";
}

/** @param {{table: Table}} props */
function OpponentsCard({ table }) {
  const { data, error, reload } = useAnswer(table, "opponent", true);
  usePointer(table, data?.move);
  if (error) return h(Failure, { error, reload });
  const make = () => table.isReady() && table.move(data.move);
  return h(
    "section",
    { class: "card stack analysis-opponent", "data-move": data?.move },
    h("h2", null, t("analysis.opponentSays")),
    h(
      "p",
      { role: "status" },
      data ? instruction(data.parts, table.turns) : t("analysis.thinking"),
    ),
    table.mayMove("green") &&
      h(
        Button,
        { kind: "primary", icon: "check", onClick: () => data && make() },
        t("analysis.made"),
      ),
  );
}

/** @param {{table: Table}} props */
function Warnings({ table }) {
  /** @type {string[]} */
  const threatened = useAnswer(table, "threats", true).data?.threatened ?? [];
  return threatened.map((seat) =>
    h(
      Notice,
      { key: seat, tone: "warning" },
      table.role === seat
        ? t("analysis.yourBoss")
        : t("analysis.theirBoss", { name: nameOf(table.state, seat) }),
    ),
  );
}

/** @param {{table: Table}} props */
function Hint({ table }) {
  const game = /** @type {DovesGame} */ (table.state);
  const [askedAt, setAskedAt] = useState(-1);
  const { data, error, reload } = useAnswer(table, "hint", askedAt === table.state.revision);
  usePointer(table, data?.move);
  if (error) return h(Failure, { error, reload });
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "spread" },
      h("p", { class: "hint" }, t("analysis.helpIsOn")),
      h(
        Button,
        { icon: "bulb", onClick: () => setAskedAt(table.state.revision) },
        t("analysis.hint"),
      ),
    ),
    data &&
      h(
        Notice,
        null,
        instruction(data.parts, table.turns),
        " ",
        verdict({ game, value: data.value }),
      ),
  );
}

/** @param {{table: Table}} props */
function Settings({ table }) {
  const { help, opponent } = table.state.options;
  const change = (/** @type {object} */ options) => table.send("options", { options });
  return h(
    "details",
    { class: "card analysis-settings" },
    h("summary", null, t("analysis.settings")),
    h(
      "div",
      { class: "stack" },
      h(Toggle, {
        label: t("analysis.help"),
        hint: t("analysis.helpHint"),
        value: help,
        onChange: (value) => change({ help: value }),
      }),
      h(Choice, {
        label: t("analysis.opponent"),
        hint: t("doves-learn.opponentHint"),
        value: opponent,
        options: ["none", ...(cover.strengths ?? [])].map((value) => ({
          value,
          label: t(`doves-learn.strength.${value}`),
        })),
        onChange: (value) => change({ opponent: value }),
      }),
      h(ReviewLink, { table }),
      h("p", { class: "hint" }, t("analysis.reviewHint")),
    ),
  );
}

/** @param {{table: Table}} props */
function ReviewLink({ table }) {
  return h(Button, { icon: "search", href: `#/review/${table.id}` }, t("analysis.openReview"));
}

/** @param {{error: import("../../../api/schema.js").Problem, reload: () => void}} props */
function Failure({ error, reload }) {
  return h(
    "div",
    { class: "stack" },
    h(ProblemNotice, { problem: error }),
    h(Button, { onClick: reload }, t("app.retry")),
  );
}

/**
 * Asks again at each revision, and never gives an answer that is about another.
 * @param {Table} table
 * @param {string} route
 * @param {boolean} wanted
 */
function useAnswer({ id, state: { revision }, connected }, route, wanted) {
  const load = () => (wanted && connected ? get(`/api/analysis/tables/${id}/${route}`) : null);
  const answer = useLoad(load, [revision, wanted, connected]);
  return { ...answer, data: answer.data?.revision === revision ? answer.data : null };
}

/**
 * @param {Table} table
 * @param {string | undefined} move to point out on the board
 */
function usePointer(table, move) {
  useEffect(() => {
    if (move) table.set({ hint: move });
  }, [move, table.state.revision]);
}
