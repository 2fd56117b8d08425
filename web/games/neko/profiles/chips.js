import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Can, Cat } from "../art/cats.js";
import { Chip, Emblem, Road } from "../art/chips.js";
import { kindName, KNOWN_KINDS } from "../words.js";
import { Button, TextField } from "../../../ui/controls.js";
import { newKind, SHAPES } from "./draft.js";

/** @import { Draft, Kind } from "./draft.js" */

const MOST_KINDS = 20;
const COUNT_FIELD = { inputMode: "numeric", pattern: "[0-9０-９]{0,3}", autocomplete: "off" };

/** @param {{draft: Draft, change: (part: Partial<Draft>) => void}} props */
export function ChipCounts({ draft, change }) {
  const { roads, kinds } = draft;
  const unused = KNOWN_KINDS.find((known) => !kinds.some(({ kind }) => kind === known)) ?? "";
  /** @param {"god" | "wizard"} type @param {"gods" | "wizards"} field */
  const emblem = (type, field) =>
    count(t(`neko.type.${type}`), h(Emblem, { type }), draft[field], (n) => change({ [field]: n }));
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("profiles.chips")),
    h("p", { class: "hint" }, t("profiles.countHint")),
    h(
      "div",
      { class: "profile-counts" },
      SHAPES.map((ends) =>
        count(t(`profiles.shape.${ends}`), h(Road, { ends }), roads[ends], (n) =>
          change({ roads: { ...roads, [ends]: n } }),
        ),
      ),
      emblem("god", "gods"),
      emblem("wizard", "wizards"),
    ),
    h("h3", null, t("profiles.kinds")),
    h("p", { class: "hint" }, t("profiles.kindsHint")),
    kinds.map((entry, index) =>
      h(KindCounts, {
        entry,
        onChange: (next) => change({ kinds: kinds.map((old, at) => (at === index ? next : old)) }),
        onRemove: () => change({ kinds: kinds.filter((_, at) => at !== index) }),
      }),
    ),
    kinds.length < MOST_KINDS &&
      h(
        Button,
        { icon: "plus", onClick: () => change({ kinds: [...kinds, newKind(unused)] }) },
        t("profiles.addKind"),
      ),
    h(TextField, {
      label: t("profiles.total"),
      hint: t("profiles.totalHint"),
      value: draft.chips,
      onChange: (/** @type {string} */ chips) => change({ chips }),
      ...COUNT_FIELD,
    }),
  );
}

/** @param {{entry: Kind, onChange: (entry: Kind) => void, onRemove: () => void}} props */
function KindCounts({ entry, onChange, onRemove }) {
  const { kind } = entry;
  const arts = {
    cat: h(Cat, { kind }),
    red: h(Cat, { kind, red: true }),
    can: h(Can, { kind }),
    yellow: h(Can, { kind, yellow: true }),
  };
  /** A name that the page has for a kind stands for that kind, so every phone can translate it. */
  const rename = (/** @type {string} */ typed) =>
    onChange({ ...entry, typed, kind: KNOWN_KINDS.find((it) => kindName(it) === typed) ?? typed });
  return h(
    "div",
    { class: "stack profile-kind", role: "group", "aria-label": entry.typed },
    h(
      "div",
      { class: "spread" },
      h(TextField, {
        label: t("neko.kindOfCat"),
        value: entry.typed,
        onChange: rename,
        required: true,
        pattern: "[^\\s,，、;；:：]+",
        autocomplete: "off",
      }),
      h(Button, {
        icon: "trash",
        label: t("profiles.removeKind", { kind: entry.typed }),
        onClick: onRemove,
      }),
    ),
    h(
      "div",
      { class: "profile-counts" },
      /** @type {const} */ (["cat", "red", "can", "yellow"]).map((chip) =>
        count(t(`profiles.chip.${chip}`), arts[chip], entry[chip], (n) =>
          onChange({ ...entry, [chip]: n }),
        ),
      ),
    ),
  );
}

/**
 * @param {string} label
 * @param {import("preact").ComponentChildren} art
 * @param {string} value
 * @param {(count: string) => void} onChange
 */
function count(label, art, value, onChange) {
  return h(
    "div",
    { class: value === "0" ? "profile-count none" : "profile-count" },
    h(Chip, { tile: true }, art),
    h(TextField, { label, value, onChange, placeholder: t("profiles.uncounted"), ...COUNT_FIELD }),
  );
}
