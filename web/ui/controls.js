import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { useUniqueId } from "./id.js";
import { Icon } from "./icons.js";

/** @import { ComponentChildren } from "preact" */
/** @typedef {{label: string, hint?: ComponentChildren}} Labelled */
/** @typedef {{value: string, label: ComponentChildren}} Option */

const SELF_EVIDENT = ["close", "plus", "minus"];

/**
 * A button, or with `href` a link that looks like one. With no children, `label` names it and
 * stands under the icon, where `caption` can say it more briefly.
 * @param {{kind?: "primary" | "quiet" | "danger", icon?: import("./icons.js").IconName,
 *   label?: string, caption?: string, children?: ComponentChildren} & Record<string, any>} props
 */
export function Button({ kind, icon, label, caption = label, children, ...rest }) {
  const captioned = !children && icon && !SELF_EVIDENT.includes(icon);
  return h(
    rest.href ? "a" : "button",
    {
      type: rest.href ? undefined : "button",
      "aria-label": label,
      title: label,
      ...rest,
      class: classes("button", kind, !children && "bare", rest.class),
    },
    icon && h(Icon, { name: icon }),
    captioned && h("small", { class: "icon-label" }, caption),
    children,
  );
}

/**
 * One line of text, or with `rows` several. Other props go to the input.
 * @param {Labelled & {value: string, onChange: (value: string) => void} & Record<string, any>} props
 */
export function TextField({ label, hint, onChange, ...rest }) {
  const id = useUniqueId();
  const onInput = (/** @type {any} */ event) => onChange(event.target.value);
  return h(
    Field,
    { id, label, hint },
    h(rest.rows ? "textarea" : "input", { ...described(id, hint), onInput, ...rest }),
  );
}

/** @param {Labelled & {value: string, options: Option[], onChange: (value: any) => void}} props */
export function Select({ label, hint, value, options, onChange }) {
  const id = useUniqueId();
  return h(
    Field,
    { id, label, hint },
    h(
      "select",
      {
        ...described(id, hint),
        value,
        onChange: (/** @type {any} */ event) => onChange(event.target.value),
      },
      options.map((option) => h("option", { value: option.value }, option.label)),
    ),
  );
}

/**
 * A few options side by side, all in view.
 * @param {Labelled & {value: string, options: Option[], onChange: (value: any) => void}} props
 */
export function Choice({ label, hint, value, options, onChange }) {
  const id = useUniqueId();
  const radio = (/** @type {Option} */ option) =>
    h(
      "label",
      { key: option.value },
      h("input", {
        type: "radio",
        name: id,
        value: option.value,
        checked: option.value === value,
        onChange: () => onChange(option.value),
      }),
      h("span", null, option.label),
    );
  return h(
    "fieldset",
    { class: "field", ...described(id, hint) },
    h("legend", null, label),
    h("div", { class: "choice" }, options.map(radio)),
    h(Hint, { id, hint }),
  );
}

/** @param {Labelled & {value: boolean, onChange: (value: boolean) => void}} props */
export function Toggle({ label, hint, value, onChange }) {
  const id = useUniqueId();
  return h(
    "div",
    { class: "field" },
    h(
      "label",
      { class: "toggle" },
      label,
      h("input", {
        ...described(id, hint),
        type: "checkbox",
        role: "switch",
        checked: value,
        onChange: () => onChange(!value),
      }),
    ),
    h(Hint, { id, hint }),
  );
}

/**
 * A whole number, typed or stepped.
 * @param {Labelled & {value: number, min?: number, max?: number, step?: number,
 *   onChange: (value: number) => void}} props
 */
export function Stepper({ label, hint, value, min = 0, max = 999, step = 1, onChange }) {
  const id = useUniqueId();
  // Kept as it is typed, since any redraw would otherwise put the old number back.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const bounded = (/** @type {number} */ n) => Math.min(max, Math.max(min, Math.round(n) || 0));
  /** @param {"minus" | "plus"} icon @param {string} name @param {number} to */
  const stepButton = (icon, name, to) =>
    h(Button, { icon, label: name, disabled: to === value, onClick: () => onChange(to) });
  return h(
    Field,
    { id, label, hint },
    h(
      "div",
      { class: "stepper", "data-repeat": true },
      stepButton("minus", t("app.less", { label }), bounded(value - step)),
      h("input", {
        ...described(id, hint),
        type: "number",
        inputMode: "numeric",
        value: typed ?? value,
        min,
        max,
        onInput: (/** @type {any} */ { target }) => setTyped(target.value),
        onChange: (/** @type {any} */ { target }) => {
          setTyped(null);
          onChange(bounded(target.valueAsNumber));
        },
      }),
      stepButton("plus", t("app.more", { label }), bounded(value + step)),
    ),
  );
}

/** @param {unknown[]} names those that are false or missing are left out */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {Labelled & {id: string, children?: ComponentChildren}} props */
function Field({ id, label, hint, children }) {
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    children,
    h(Hint, { id, hint }),
  );
}

/** @param {{id: string, hint: ComponentChildren}} props */
function Hint({ id, hint }) {
  return hint ? h("p", { class: "hint", id: `${id}-hint` }, hint) : null;
}

/**
 * @param {string} id
 * @param {ComponentChildren} hint
 */
function described(id, hint) {
  return { id, "aria-describedby": hint ? `${id}-hint` : undefined };
}
