import { h } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { get } from "../api/client.js";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { describeMove, headline } from "../table/describe.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { usePlace } from "../ui/place.js";
import { scoresAreSecret, Standings, standingsOf } from "../ui/standings.js";
import { GameActions } from "./after.js";
import { ScoreChart } from "./chart.js";

/** @import { Game, TableState } from "../api/schema.js" */
/** @typedef {{state: TableState, record: string, games: Game[], glance: import("../games/index.js").Glance}} Replayed */

const STEP_MILLIS = 900;

/** @param {string} id @returns {Promise<Replayed>} */
async function load(id) {
  const path = `/api/tables/${id}`;
  const [state, record] = await Promise.all([get(path), get(`${path}/record`)]);
  /** @type {Game[]} */
  const games = [];
  for (let total = 1; games.length < total;) {
    /** @type {{total: number, steps: {game: Game}[]}} */
    const page = await get(`${path}/replay?from=${games.length}`);
    games.push(...page.steps.map(({ game }) => game));
    total = page.total;
  }
  return { state, record, games, glance: await gameOf(state).glance() };
}

/** @param {{id: string, back: string}} props */
export function Replay({ id, back }) {
  const { data, error } = useLoad(() => load(id), [id]);
  return h(
    Page,
    { title: t("history.replay"), back, wide: true },
    data ? h(Player, data) : h(ProblemNotice, { problem: error }),
  );
}

/** @param {Replayed} story */
function Player({ state, record, games, glance: { Board, Holding } }) {
  const last = games.length - 1;
  const [step, setStep] = usePlace(`replay ${state.id} of ${last}`, last);
  const [playing, setPlaying] = useState(false);
  const game = games[step];
  const secret = scoresAreSecret(state);

  /** @param {(step: number) => number} to */
  function seek(to) {
    setPlaying(false);
    setStep(Math.min(last, Math.max(0, to(step))));
  }
  function playOrPause() {
    if (step === last) setStep(0);
    setPlaying(!playing);
  }
  useEffect(() => {
    if (step === last) setPlaying(false);
    const timer = playing && step < last ? setTimeout(() => setStep(step + 1), STEP_MILLIS) : 0;
    return () => clearTimeout(timer);
  }, [playing, step]);
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey({ key, target, altKey }) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by && !altKey && !(target instanceof HTMLInputElement)) seek((at) => at + by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [step]);

  /** @param {"first" | "back" | "next" | "last"} icon @param {(step: number) => number} to */
  const control = (icon, to) =>
    h(Button, { icon, label: t(`app.step.${icon}`), onClick: () => seek(to) });
  return h(
    "div",
    { class: "history-replay", "data-step": step },
    h("div", { class: "history-replay-board" }, h(Board, { game })),
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "history-replay-controls", "data-repeat": true },
        control("first", () => 0),
        control("back", (at) => at - 1),
        h(Button, {
          kind: "primary",
          icon: playing ? "pause" : "play",
          label: t(playing ? "history.step.pause" : "history.step.play"),
          onClick: playOrPause,
        }),
        control("next", (at) => at + 1),
        control("last", () => last),
        h("input", {
          type: "range",
          max: last,
          value: step,
          "aria-label": t("history.step"),
          onInput: (/** @type {any} */ { target }) => seek(() => target.valueAsNumber),
        }),
        h("span", { class: "hint" }, `${step} / ${last}`),
      ),
      h(
        "div",
        { class: "history-replay-caption", "aria-live": "polite" },
        h("p", null, game.last ? describeMove(game.last, game) : t("history.start")),
        h("h2", null, headline(game)),
      ),
      h(Standings, { players: standingsOf(game, secret), turn: game.turn, Holding }),
      game.standings[0].points !== null &&
        !secret &&
        last > 1 &&
        h(ScoreChart, {
          games,
          step,
          onStep: (to) => seek(() => to),
        }),
      h(
        GameActions,
        { state },
        h(Button, { icon: "next", href: `#/t/${state.id}` }, t("history.openTable")),
      ),
      h(
        "details",
        null,
        h("summary", null, t("history.record")),
        h("pre", { class: "card" }, record),
      ),
    ),
  );
}
