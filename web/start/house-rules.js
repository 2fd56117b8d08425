import { h } from "preact";
import { listOf, t } from "../app/i18n.js";
import { Button, Choice, Select, Stepper } from "../ui/controls.js";

/** @import { Profile } from "./setup.js" */

/**
 * Headers of the record. One that is missing has its default.
 * @typedef {{rules: Record<string, string>, onChange: (rules: Record<string, string>) => void}} Form
 */

/** @type {Record<string, string[]>} the default first */
const CHOICES = {
  touching: ["joins", "apart"],
  edition: ["boxed", "revised"],
  sweets: ["corners", "dice"],
  "last-chip": ["must-use", "must-place"],
  ending: ["all-hands", "first-discard"],
  turn: ["red", "green", "dice"],
  returns: ["off", "on"],
  both: ["mover-loses", "mover-wins", "draw"],
  repetition: ["off", "draw"],
};
const CHIP_TYPES = ["road", "cat", "can", "god", "wizard"];
const USUAL_CHIPS = 63;
const CORNERS = 4;

/**
 * @param {Form & {profiles: Profile[], box?: Profile, onBox: (name: string) => void,
 *   children?: import("preact").ComponentChildren}} props
 */
export function NekoRules({ profiles, box, onBox, children, ...form }) {
  const boxChips = box?.chips ?? USUAL_CHIPS;
  const boxes = profiles.map(({ name }) => ({ value: name, label: name }));
  return [
    section(t("start.houseRules"), [
      choice(form, "touching"),
      number(form, "discarded", { usual: 0, max: boxChips }),
      choice(form, "edition"),
      choice(form, "sweets"),
      choice(form, "last-chip"),
      choice(form, "ending"),
      children,
    ]),
    section(t("start.box"), [
      h(Select, {
        label: t("start.profile"),
        hint: t("start.profileHint"),
        value: box?.name ?? "",
        options: [{ value: "", label: t("start.usualBox") }, ...boxes],
        onChange: onBox,
      }),
      h(Without, form),
      number(form, "chips", { usual: boxChips, max: boxChips }),
      number(form, "sweet-count", { usual: CORNERS, min: CORNERS }),
      h(Reset, form),
    ]),
  ];
}

/**
 * @param {Form & {game: string, profiles?: Profile[], box?: Profile,
 *   onBox?: (name: string) => void}} props
 */
export function HouseRules({ game, profiles = [], onBox = () => {}, ...form }) {
  return game === "neko" ? h(NekoRules, { ...form, profiles, onBox }) : h(DovesRules, form);
}

/** @param {Form} form */
export function DovesRules(form) {
  const headers = ["turn", "returns", "both", "repetition"];
  return section(t("start.houseRules"), [
    ...headers.map((header) => choice(form, header)),
    h(Reset, form),
  ]);
}

/**
 * The house rules of a game that is under way, each in a line.
 * @param {{rules: Record<string, string>}} props
 */
export function RulesInForce({ rules }) {
  const headers = Object.keys(CHOICES).filter((header) => header !== "turn" && rules[header]);
  const without = rules.without?.split(" ").filter(Boolean) ?? [];
  /** @param {string} header @param {string} text */
  const line = (header, text) =>
    h("div", null, h("dt", null, h("b", null, t(`start.rule.${header}`))), h("dd", null, text));
  return h(
    "dl",
    { class: "stack" },
    headers.map((header) => line(header, t(`start.why.${header}.${rules[header]}`))),
    without.length > 0 && line("without", listOf(without.map((type) => t(`neko.type.${type}`)))),
  );
}

/**
 * @param {string} title
 * @param {import("preact").ComponentChildren[]} fields
 */
function section(title, fields) {
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, title),
    h("div", { class: "columns rulings" }, fields),
  );
}

/**
 * @param {Form} form
 * @param {string} header
 */
function choice({ rules, onChange }, header) {
  const values = CHOICES[header];
  const value = rules[header] || values[0];
  return h(Choice, {
    label: t(`start.rule.${header}`),
    hint: t(`start.why.${header}.${value}`),
    value,
    options: values.map((value) => ({ value, label: t(`start.value.${header}.${value}`) })),
    onChange: (chosen) => onChange({ ...rules, [header]: chosen === values[0] ? "" : chosen }),
  });
}

/**
 * @param {Form} form
 * @param {string} header
 * @param {{usual: number, min?: number, max?: number}} range
 */
function number({ rules, onChange }, header, { usual, min, max }) {
  return h(Stepper, {
    label: t(`start.rule.${header}`),
    hint: t(`start.why.${header}`),
    value: Number(rules[header] || usual),
    min,
    max,
    onChange: (value) => onChange({ ...rules, [header]: value === usual ? "" : String(value) }),
  });
}

/** @param {Form} form */
function Without({ rules, onChange }) {
  const out = rules.without?.split(" ") ?? [];
  /** @param {string} type */
  function toggle(type) {
    const without = CHIP_TYPES.filter((each) => out.includes(each) !== (each === type));
    onChange({ ...rules, without: without.join(" ") });
  }
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, t("start.rule.without")),
    h(
      "div",
      { class: "row without" },
      CHIP_TYPES.map((type) =>
        h(
          Button,
          { "aria-pressed": out.includes(type), onClick: () => toggle(type) },
          t(`neko.type.${type}`),
        ),
      ),
    ),
    h("p", { class: "hint" }, t("start.why.without")),
  );
}

/** @param {Form} form */
function Reset({ rules, onChange }) {
  if (!Object.values(rules).some(Boolean)) return null;
  return h(Button, { kind: "quiet", icon: "undo", onClick: () => onChange({}) }, t("start.reset"));
}
