// The options come from the service's description of the game, and their words from its cover.

import { h } from "preact";
import { listOf, t } from "../app/i18n.js";
import { Button, Choice, Select, Stepper } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { loadGame } from "./cover.js";

/** @import { GameDescription, Profile } from "../api/schema.js" */
/** @import { Rules } from "./cover.js" */

/**
 * @typedef {object} Field
 * @property {string} game
 * @property {GameDescription["options"][number]} option
 * @property {string} value
 * @property {(value: string) => void} onChange
 */

const NUMBER = "number";
/** @type {Record<string, import("preact").FunctionComponent<Field>>} */
const FIELDS = { choice: OneOf, set: AnyOf, number: Count };

/**
 * @param {object} props
 * @param {string} props.game
 * @param {Rules} props.rules
 * @param {(rules: Rules) => void} props.onChange
 * @param {Profile[]} [props.profiles]
 * @param {Profile} [props.box]
 * @param {(name: string) => void} [props.onBox]
 * @param {string[]} [props.except] options that make no sense here
 * @param {import("preact").ComponentChildren} [props.children] further fields
 */
export function HouseRules({ game, rules, onChange, profiles = [], box, onBox, except, children }) {
  const { data, error } = useLoad(() => loadGame(game), [game]);
  if (data?.description.name !== game) return h(ProblemNotice, { problem: error });

  /** @param {Field["option"]} described */
  function field(described) {
    // A box profile knows its own number of chips.
    const chips = described.name === "chips" && box?.chips;
    const option = chips ? { ...described, suggested: `${chips}`, most: chips } : described;
    const { name, type, suggested } = option;
    return h(FIELDS[type], {
      game,
      option,
      value: rules[name] || suggested,
      onChange: (value) => onChange({ ...rules, [name]: value === suggested ? "" : value }),
    });
  }

  const boxes = profiles.map(({ name }) => ({ value: name, label: name }));
  return h(
    "div",
    { class: "columns start-fields" },
    data.description.options.filter(({ name }) => !except?.includes(name)).map(field),
    children,
    data.cover.profiles &&
      onBox &&
      h(
        "div",
        { class: "stack" },
        h(Select, {
          label: t("start.profile"),
          hint: t("start.profileHint"),
          value: box?.name ?? "",
          options: [{ value: "", label: t(`${game}-learn.usualBox`) }, ...boxes],
          onChange: onBox,
        }),
        h(Button, { icon: "box", href: data.cover.profiles }, t("start.profiles")),
      ),
    Object.values(rules).some(Boolean) &&
      h(Button, { kind: "quiet", icon: "undo", onClick: () => onChange({}) }, t("start.reset")),
  );
}

/**
 * The house rules of a game that is under way, each in a line.
 * @param {{game: string, rules: Rules}} props
 */
export function RulesInForce({ game, rules }) {
  const { data, error } = useLoad(() => loadGame(game), [game]);
  if (!data) return h(ProblemNotice, { problem: error });
  const lines = data.description.options.flatMap(({ name, type, values }) => {
    const chosen = values.filter((value) => rules[name]?.split(" ").includes(value));
    if (type === "number" || chosen.length === 0) return [];
    const text =
      type === "set"
        ? listOf(chosen.map((value) => t(`${game}-learn.value.${name}.${value}`)))
        : t(`${game}-learn.why.${name}.${chosen[0]}`);
    const term = h("dt", null, h("b", null, t(`${game}-learn.rule.${name}`)));
    return h("div", null, term, h("dd", null, text));
  });
  return h("dl", { class: "stack" }, lines);
}

/** @param {Field} props */
function OneOf({ game, option: { name, values }, value, onChange }) {
  return h(Choice, {
    label: t(`${game}-learn.rule.${name}`),
    hint: t(`${game}-learn.why.${name}.${value}`),
    value,
    options: values.map((value) => ({ value, label: t(`${game}-learn.value.${name}.${value}`) })),
    onChange,
  });
}

/** @param {Field} props */
function AnyOf({ game, option: { name, values }, value, onChange }) {
  const chosen = value.split(" ");
  /** @param {string} tapped */
  const toggle = (tapped) =>
    onChange(values.filter((each) => chosen.includes(each) !== (each === tapped)).join(" "));
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, t(`${game}-learn.rule.${name}`)),
    h(
      "div",
      { class: "row start-set" },
      values.map((each) =>
        h(
          Button,
          { "aria-pressed": chosen.includes(each), onClick: () => toggle(each) },
          t(`${game}-learn.value.${name}.${each}`),
        ),
      ),
    ),
    h("p", { class: "hint" }, t(`${game}-learn.why.${name}`)),
  );
}

/** A number, or a word that the service suggests in its place. @param {Field} props */
function Count({
  game,
  option: { name, values, standard, suggested, least, most },
  value,
  onChange,
}) {
  const label = t(`${game}-learn.rule.${name}`);
  const hint = t(`${game}-learn.why.${name}`);
  const counted = !values.includes(value);
  const stepper = (/** @type {{label: string, hint?: string}} */ words) =>
    h(Stepper, {
      ...words,
      value: Number(counted ? value : standard),
      min: least ?? undefined,
      max: most ?? undefined,
      onChange: (count) => onChange(`${count}`),
    });
  if (!values.includes(suggested)) return stepper({ label, hint });
  return h(
    "div",
    { class: "stack" },
    h(Choice, {
      label,
      hint,
      value: counted ? NUMBER : value,
      options: [
        { value: suggested, label: t("start.notCounted") },
        { value: NUMBER, label: t("start.counted") },
      ],
      onChange: (chosen) => onChange(chosen === NUMBER ? standard : chosen),
    }),
    counted && stepper({ label: t("start.howMany") }),
  );
}
