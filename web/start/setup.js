import { h } from "preact";
import { useMemo, useState } from "preact/hooks";
import { get } from "../api/client.js";
import { createTable, newKey, recordHeaders } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { recall, remember } from "../app/memory.js";
import { go } from "../app/router.js";
import { gameOf } from "../games/index.js";
import { chooseNamesakes, seatPeople } from "../people/completion.js";
import { Button, Choice, Toggle } from "../ui/controls.js";
import { useAction, useLoad, useRemembered } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { headersFor } from "./choices.js";
import { loadGame } from "./cover.js";
import { HouseRules } from "./house-rules.js";
import { Players } from "./players.js";

/** @import { AllOptions, HostDefaults, Options, Profile } from "../api/schema.js" */
/** @import { Rules } from "./cover.js" */

/** @param {{params: import("../app/router.js").Params}} props */
export function Screen({ params: { game } }) {
  const { data, error } = useLoad(() => loadForm(game), []);
  return h(
    Page,
    { title: gameOf(game).title() },
    data ? h(Form, { game, ...data }) : h(ProblemNotice, { problem: error }),
  );
}

/** @param {string} game */
async function loadForm(game) {
  const [{ description, cover }, defaults] = await Promise.all([
    loadGame(game),
    get("/api/host/defaults"),
  ]);
  adoptIfChanged(game, defaults, Boolean(cover.profiles));
  /** @type {Profile[]} */
  const profiles = cover.profiles ? (await get("/api/profiles")).profiles : [];
  return { description, cover, profiles };
}

/**
 * The host's defaults replace a phone's own choices once, each time that they change.
 * @param {string} game
 * @param {HostDefaults} defaults
 * @param {boolean} hasBoxes
 */
function adoptIfChanged(game, defaults, hasBoxes) {
  const now = { rules: defaults.rules[game] ?? {}, box: hasBoxes ? defaults.box : "" };
  const seen = recall(`defaults.${game}`, { rules: {}, box: "" });
  if (JSON.stringify(now.rules) !== JSON.stringify(seen.rules))
    remember(`rules.${game}`, now.rules);
  if (now.box !== seen.box) remember("box", now.box);
  remember(`defaults.${game}`, now);
}

/** @param {{game: string} & Awaited<ReturnType<typeof loadForm>>} props */
function Form({ game, description, cover, profiles }) {
  const fewest = description.fewestSeats;
  const [names, setNames] = useRemembered(`players.${game}`, Array(fewest).fill(""));
  const [rules, setRules] = useRemembered(`rules.${game}`, /** @type {Rules} */ ({}));
  const [boxName, setBoxName] = useRemembered("box", "");
  const [hideScores, setHideScores] = useRemembered("hideScores", false);
  const [opponent, setOpponent] = useState(/** @type {AllOptions["opponent"]} */ ("none"));
  const { run, busy, error } = useAction();
  const box = profiles.find(({ name }) => name === boxName);
  const hasPoints = description.scoring.length > 0;
  const practice = opponent !== "none";

  const typed = names.map((name) => name.trim());
  const seated = practice ? [...typed.slice(0, -1), t("start.opponent")] : typed;
  const headers = {
    players: seated.map((name) => JSON.stringify(name)).join(", "),
    ...headersFor(description, rules),
    ...cover.implied?.(rules, box),
  };
  const record = recordHeaders(game, [], headers) + (box?.text ?? "");
  /** @type {Options} */
  const options = { clockStart: "first-move", hideScores: hasPoints && hideScores, opponent };
  // Pressing Start again after a lost answer opens the table that it made.
  const key = useMemo(newKey, [record, JSON.stringify(options)]);

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    run(async () => {
      // A game can start without the roster.
      const people = await chooseNamesakes(seated).catch(() => []);
      if (!people) return;
      const id = await createTable(record, { key, options });
      await seatPeople(id, people);
      go(`#/t/${id}`, { replace: true });
    });
  }

  const changed = Object.values(rules).filter(Boolean).length + Number(options.hideScores);
  const summary = [box?.name, changed > 0 && t("start.changed", { count: changed })].filter(
    Boolean,
  );
  return h(
    "form",
    { class: "stack", noValidate: true, onSubmit },
    h(Players, { game, names, onChange: setNames, lastSeat: practice ? seated.at(-1) : undefined }),
    cover.strengths &&
      h(Choice, {
        label: t("start.opponent"),
        hint: practice && t(`${game}-learn.opponentHint`),
        value: opponent,
        options: ["none", ...cover.strengths].map((value) => ({
          value,
          label: t(`${game}-learn.strength.${value}`),
        })),
        onChange: setOpponent,
      }),
    h(
      "details",
      { class: "card start-rules" },
      h(
        "summary",
        null,
        t("start.houseRules"),
        " ",
        h("small", { class: "hint" }, summary.join(" · ")),
      ),
      h(
        HouseRules,
        { game, rules, onChange: setRules, profiles, box, onBox: setBoxName },
        hasPoints &&
          h(Toggle, { label: t("start.hideScores"), value: hideScores, onChange: setHideScores }),
      ),
    ),
    h(
      "div",
      { class: "stack start-go" },
      h(ProblemNotice, { problem: error, withoutLine: true }),
      h(Button, { kind: "primary", type: "submit", disabled: busy }, t("start.start")),
    ),
  );
}
