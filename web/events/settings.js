import { h } from "preact";
import { t } from "../app/i18n.js";
import { gameOf } from "../games/index.js";
import { Stepper, Toggle } from "../ui/controls.js";

/** @import { EventSettingsChange } from "../api/schema.js" */
/** @typedef {{settings: EventSettingsChange, onChange: (change: EventSettingsChange) => void}} Props */

const MOST_ROUNDS = 50;

/** How long the event is, and for larger tables, how many there are. @param {Props} props */
export function Schedule({ settings, onChange }) {
  const pods = settings.format === "tables";
  return [
    settings.format !== "round-robin" &&
      h(Stepper, {
        label: t("events.rounds"),
        hint: t("events.roundsHint"),
        value: settings.rounds ?? 0,
        max: MOST_ROUNDS,
        onChange: (rounds) => onChange({ rounds }),
      }),
    pods &&
      h(Stepper, {
        label: t("events.boxes"),
        hint: t("events.boxesHint"),
        value: settings.boxes ?? 0,
        max: 200,
        onChange: (boxes) => onChange({ boxes }),
      }),
    pods &&
      h(Toggle, {
        label: t("events.byStanding"),
        value: settings.lastRoundByStanding ?? false,
        onChange: (lastRoundByStanding) => onChange({ lastRoundByStanding }),
      }),
  ];
}

/** The round's length, the tables' clocks and the analysis board. @param {Props} props */
export function Conduct({ settings, onChange }) {
  const duel = gameOf(settings.game ?? "").chessClock;
  /** @param {"roundMinutes" | "clockSeconds" | "incrementSeconds" | "turnSeconds"} name */
  const time = (name, { unit = 1, step = 1, max = 600 } = {}) =>
    h(Stepper, {
      label: t(`events.time.${name}`),
      value: (settings[name] ?? 0) / unit,
      step,
      max,
      onChange: (value) => onChange({ [name]: value * unit }),
    });
  return [
    time("roundMinutes", { step: 5 }),
    duel && time("clockSeconds", { unit: 60 }),
    duel && Boolean(settings.clockSeconds) && time("incrementSeconds"),
    time("turnSeconds", { step: 15 }),
    h("p", { class: "hint" }, t("events.timeHint")),
    duel &&
      h(Toggle, {
        label: t("events.shutAnalysis"),
        value: settings.shutAnalysis ?? false,
        onChange: (shutAnalysis) => onChange({ shutAnalysis }),
      }),
  ];
}
