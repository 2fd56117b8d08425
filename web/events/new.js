import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { get, post } from "../api/client.js";
import { newKey } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { GAMES } from "../games/index.js";
import { headersFor } from "../start/choices.js";
import { loadGame } from "../start/cover.js";
import { HouseRules } from "../start/house-rules.js";
import { Button, Choice, TextField, Toggle } from "../ui/controls.js";
import { useAction, useLoad, useRemembered } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { withPin } from "../ui/pin.js";
import { Entrants, entrantsOf, NO_ENTRANTS } from "./entrants.js";
import { keepEventToken } from "./session.js";
import { Conduct, Schedule } from "./settings.js";

/** @import { EventSettingsChange, HostDefaults, Profile } from "../api/schema.js" */
/** @import { Draft } from "./entrants.js" */

export const areas = ["start"];

const TWO_PLAYER_FORMATS = ["swiss", "round-robin"];

export function NewEvent() {
  const [game, setGame] = useRemembered("eventGame", GAMES[0].name);
  // Remembered, so that a long list outlives a slip of the finger on Back.
  const [draft, setDraft] = useRemembered("eventNames", NO_ENTRANTS);
  const [title, setTitle] = useState("");
  const { data, error } = useLoad(() => loadForm(game), [game]);
  return h(
    Page,
    { title: t("events.new"), back: "#/events" },
    h(TextField, { label: t("events.name"), value: title, onChange: setTitle, maxLength: 60 }),
    h(Choice, {
      label: t("events.game"),
      value: game,
      options: GAMES.map(({ name, title }) => ({ value: name, label: title() })),
      onChange: setGame,
    }),
    h(Entrants, { draft, onChange: setDraft }),
    h(ProblemNotice, { problem: error }),
    data?.description.name === game &&
      h(Form, { key: game, ...data, title, draft, onMade: () => setDraft(NO_ENTRANTS) }),
  );
}

/** @param {string} game */
async function loadForm(game) {
  const { description, cover } = await loadGame(game);
  /** @type {HostDefaults} */
  const defaults = await get("/api/host/defaults");
  /** @type {Profile[]} */
  const profiles = cover.profiles ? (await get("/api/profiles")).profiles : [];
  return { description, cover, defaults, profiles };
}

/** @param {Awaited<ReturnType<typeof loadForm>> & {title: string, draft: Draft, onMade: () => void}} props */
function Form({ description, cover, defaults, profiles, title, draft, onMade }) {
  const game = description.name;
  const duel = description.mostSeats === 2;
  const [settings, setSettings] = useState(
    /** @type {EventSettingsChange} */ ({ game, format: duel ? "swiss" : "tables" }),
  );
  const [rules, setRules] = useState(defaults.rules[game] ?? {});
  const [boxName, setBoxName] = useState(defaults.box);
  const { run, busy, error } = useAction();
  const attempt = useRef({ body: "", key: "" });
  const box = profiles.find(({ name }) => name === boxName);
  const onChange = (/** @type {EventSettingsChange} */ change) =>
    setSettings({ ...settings, ...change });

  async function make() {
    const players = await entrantsOf(draft);
    if (!players) return;
    const headers = {
      ...headersFor(description, rules),
      ...cover.implied?.(rules, box),
      ...headersOf(box),
    };
    const chosen = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== ""));
    const event = { settings: { ...settings, title: title.trim(), rules: chosen }, players };
    const body = JSON.stringify(event);
    if (attempt.current.body !== body) attempt.current = { body, key: newKey() };
    const made = await withPin((pin) =>
      post("/api/events", { ...event, key: attempt.current.key }, { pin }),
    );
    if (!made) return;
    keepEventToken(made.id, made.organiserToken);
    onMade();
    go(`#/e/${made.id}`, { replace: true });
  }

  return [
    duel &&
      h(Choice, {
        label: t("events.format"),
        hint: t(`events.formatHint.${settings.format}`),
        value: settings.format ?? "",
        options: TWO_PLAYER_FORMATS.map((value) => ({ value, label: t(`events.format.${value}`) })),
        onChange: (format) => onChange({ format, rounds: 0 }),
      }),
    h(Schedule, { settings, onChange }),
    h(
      "details",
      { class: "card" },
      h("summary", null, t("events.clocksAndRules")),
      h(
        "div",
        { class: "stack" },
        h(Conduct, { settings, onChange }),
        h(
          HouseRules,
          { game, rules, onChange: setRules, profiles, box, onBox: setBoxName },
          description.scoring.length > 0 &&
            h(Toggle, {
              label: t("start.hideScores"),
              value: settings.hideScores ?? false,
              onChange: (hideScores) => onChange({ hideScores }),
            }),
        ),
      ),
    ),
    h(ProblemNotice, { problem: error, withoutLine: true }),
    h(Button, { kind: "primary", disabled: busy, onClick: () => run(make) }, t("events.make")),
  ];
}

/** A box profile is the header lines that a record embeds. @param {Profile} [box] */
function headersOf(box) {
  const lines = [...(box?.text ?? "").matchAll(/^([\w-]+): *(.*)$/gm)];
  return Object.fromEntries(lines.map(([, name, value]) => [name, value]));
}
