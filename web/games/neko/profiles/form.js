import { h } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../../api/client.js";
import { t } from "../../../app/i18n.js";
import { NekoBoard } from "../board.js";
import { Button, Choice, Stepper, TextField } from "../../../ui/controls.js";
import { marksOf } from "../../../ui/grid.js";
import { useAction } from "../../../ui/hooks.js";
import { ProblemNotice, toast } from "../../../ui/notices.js";
import { withPin } from "../../../ui/pin.js";
import { ChipCounts } from "./chips.js";
import { diceLines, draftOf, headersOf, LONGEST_NAME, SIDES } from "./draft.js";

/** @import { Draft, Profile } from "./draft.js" */

/** @param {{profile?: Profile, onDone: () => void}} props */
export function ProfileForm({ profile, onDone }) {
  const [draft, setDraft] = useState(() => draftOf(profile?.headers ?? {}));
  const { run, busy, error } = useAction();
  const change = (/** @type {Partial<Draft>} */ part) => setDraft((old) => ({ ...old, ...part }));

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    const body = { name: draft.name, headers: headersOf(draft), replaces: profile?.name };
    run(async () => {
      if (!(await withPin((pin) => post("/api/profiles", body, { pin })))) return;
      onDone();
      toast(t("profiles.saved"));
    });
  }

  return h(
    "form",
    { class: "stack", onSubmit },
    h(TextField, {
      label: t("profiles.name"),
      value: draft.name,
      onChange: (/** @type {string} */ name) => change({ name }),
      required: true,
      maxLength: LONGEST_NAME,
      autocomplete: "off",
    }),
    h(BoardShape, { draft, change }),
    h(ChipCounts, { draft, change }),
    h(ProblemNotice, { problem: error }),
    h(
      "div",
      { class: "row end" },
      h(Button, { onClick: onDone }, t("app.cancel")),
      h(Button, { kind: "primary", type: "submit", disabled: busy }, t("profiles.save")),
    ),
  );
}

/** @param {{draft: Draft, change: (part: Partial<Draft>) => void}} props */
function BoardShape({ draft, change }) {
  /** @param {"rows" | "columns"} side */
  const size = (side) =>
    h(Stepper, {
      label: t(`profiles.size.${side}`),
      value: draft[side],
      onChange: (count) => change({ [side]: count }),
      ...SIDES,
    });
  /** @param {"diceRows" | "diceColumns"} lines @param {number} count */
  const named = (lines, count) =>
    h(TextField, {
      label: t(`profiles.named.${lines}`),
      value: draft[lines],
      placeholder: diceLines("", count).join(" "),
      onChange: (/** @type {string} */ typed) => change({ [lines]: typed }),
      autocomplete: "off",
    });
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("neko.board")),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        size("rows"),
        size("columns"),
        named("diceRows", draft.rows),
        named("diceColumns", draft.columns),
        h(Choice, {
          label: t("profiles.firstDie"),
          value: draft.firstDie,
          options: ["row", "column"].map((value) => ({
            value,
            label: t(`profiles.first.${value}`),
          })),
          onChange: (firstDie) => change({ firstDie }),
        }),
      ),
      h(Preview, { draft }),
    ),
  );
}

/** @param {{draft: Draft}} props */
function Preview({ draft }) {
  const { rows, columns } = draft;
  const down = diceLines(draft.diceRows, rows);
  const across = diceLines(draft.diceColumns, columns);
  const corners = [1, rows].flatMap((row) => [1, columns].map((column) => `${row}-${column}`));
  const [row, column] = draft.firstDie === "row" ? [down[0], across[1]] : [down[1], across[0]];
  const cells = [
    ...corners.map((cell) => ({ cell, sweet: true })),
    { cell: `${row}-${column}`, base: "1P" },
  ];
  const reach = down.flatMap((line) => across.map((place) => `${line}-${place}`));
  return h(
    "figure",
    { class: "stack" },
    h(NekoBoard, { board: { rows, columns, cells }, seat: "1P", marks: marksOf({ reach }) }),
    h("figcaption", { class: "hint" }, t("profiles.preview")),
  );
}
