// Names for an event: typed or pasted, ticked on the roster, or loaded from a file.

import { h } from "preact";
import { useState } from "preact/hooks";
import { post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { chooseNamesakes, fullName, loadRoster } from "../people/completion.js";
import { Button, Select, TextField } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { Name } from "../ui/name.js";
import { ProblemNotice } from "../ui/notices.js";
import { confirmed } from "../ui/sheet.js";

/** @import { EventEntrant, NameList } from "../api/schema.js" */
/** @typedef {{text: string, ticked: string[]}} Draft */

/** @type {Draft} */
export const NO_ENTRANTS = { text: "", ticked: [] };

/**
 * @param {Draft} draft
 * @returns {Promise<EventEntrant[] | null>} null if the user gave up at a question
 */
export async function entrantsOf({ text, ticked }) {
  /** @type {NameList["names"]} */
  const listed = text.trim() ? (await post("/api/people/list", text)).names : [];
  const typed = listed.filter(({ person }) => !person || !ticked.includes(person));
  const twice = typed.find(({ repeated }) => repeated);
  if (twice) {
    const question = { title: t("events.sure"), text: t("events.twice", { name: twice.name }) };
    if (!(await confirmed({ ...question, action: t("events.twoPeople") }))) return null;
  }
  const people = await chooseNamesakes(typed.map(({ name }) => name));
  return (
    people && [
      ...typed.map(({ name }, index) => (people[index] ? { person: people[index] } : { name })),
      ...ticked.map((person) => ({ person })),
    ]
  );
}

/** @param {{draft: Draft, onChange: (draft: Draft) => void, except?: string[], rows?: number}} props */
export function Entrants({ draft, onChange, except = [], rows = 6 }) {
  const roster = (useLoad(loadRoster, []).data ?? []).filter(({ id }) => !except.includes(id));
  const { ticked } = draft;
  const tick = (/** @type {string} */ id) =>
    onChange({
      ...draft,
      ticked: ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id],
    });
  return h(
    "div",
    { class: "stack" },
    h(TextField, {
      label: t("events.names"),
      hint: t("events.namesHint"),
      value: draft.text,
      onChange: (text) => onChange({ ...draft, text }),
      rows,
      dir: "auto",
    }),
    h(LoadList, { text: draft.text, onText: (text) => onChange({ ...draft, text }) }),
    roster.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t("events.tick", { count: ticked.length })),
        h(
          "div",
          { class: "row event-ticks" },
          roster.map((person) =>
            h(
              Button,
              { "aria-pressed": ticked.includes(person.id), onClick: () => tick(person.id) },
              h(Name, { name: fullName(person) }),
            ),
          ),
        ),
      ),
  );
}

/**
 * Adds a file's names to the text, where they can be checked.
 * @param {{text: string, onText: (text: string) => void}} props
 */
function LoadList({ text, onText }) {
  const [loaded, setLoaded] = useState(
    /** @type {{file: File, before: string, list: NameList} | null} */ (null),
  );
  const { run, error } = useAction();

  /** @param {File} file @param {string} before @param {string} [column] */
  async function load(file, before, column = "") {
    /** @type {NameList} */
    const list = await post(`/api/people/list?column=${column}`, file);
    // Quoted, a name that has a comma stays one name when the text is read again.
    const names = list.names.map(({ name }) =>
      /[,;"\t]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name,
    );
    setLoaded({ file, before, list });
    onText([before.trim(), ...names].filter(Boolean).join("\n"));
  }

  /** @param {any} event */
  function onChange({ target }) {
    const [file] = target.files;
    if (file) run(() => load(file, text).finally(() => (target.value = "")));
  }

  return [
    h(
      "label",
      { class: "button event-file" },
      t("events.loadList"),
      h("input", { type: "file", accept: ".txt,.csv,.tsv,text/*", onChange }),
    ),
    h(ProblemNotice, { problem: error }),
    loaded &&
      loaded.list.columns.length > 1 &&
      h(Select, {
        label: t("events.column"),
        value: `${loaded.list.column}`,
        options: loaded.list.columns.map((label, index) => ({ value: `${index + 1}`, label })),
        onChange: (column) => run(() => load(loaded.file, loaded.before, column)),
      }),
  ];
}
