import { h } from "preact";
import { useState } from "preact/hooks";
import { get, request } from "../api/client.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button, Select, TextField } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { ProblemNotice, toast } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { withPin } from "../ui/pin.js";
import { confirmed } from "../ui/sheet.js";
import { fullName, loadRoster } from "./completion.js";
import { Tally } from "./tally.js";

/** @import { HeadToHead, RosterPerson } from "../api/schema.js" */

/** @param {{id: string, query: string, filters: import("preact").ComponentChildren}} props */
export function Person({ id, query, filters }) {
  const path = `/api/people/${encodeURIComponent(id)}/head-to-head?${query}`;
  const { data, error, reload } = useLoad(() => get(path), [path]);
  /** @type {RosterPerson | undefined} */
  const person = data?.person;
  const history = person && new URLSearchParams({ person: person.id, name: person.name });
  return h(
    Page,
    { title: person ? fullName(person) : t("people.title"), back: "#/people" },
    h(ProblemNotice, { problem: error }),
    person && [
      filters,
      h(Opponents, { opponents: data.opponents }),
      h(Button, { icon: "clock", href: `#/history?${history}` }, t("people.history")),
      h(Edit, { person, onChange: reload }),
    ],
  );
}

/** @param {{opponents: HeadToHead[]}} props */
function Opponents({ opponents }) {
  return h(Tally, {
    headings: [t("people.against"), t("people.ahead"), t("people.level"), t("people.behind")],
    rows: opponents.map((row) => ({ ...row, counts: [row.ahead, row.level, row.behind] })),
  });
}

/** @param {{person: RosterPerson, onChange: () => void}} props */
function Edit({ person, onChange }) {
  const [name, setName] = useState(person.name);
  const [note, setNote] = useState(person.note);
  const { run, busy, error } = useAction();
  const others = (useLoad(loadRoster, [person]).data ?? []).filter(({ id }) => id !== person.id);

  /** @param {string} method @param {string} path @param {unknown} [body] */
  async function send(method, path, body) {
    const done = await withPin((pin) => request(method, `/api/people/${path}`, body, { pin }));
    if (done) toast(t("people.saved"));
    onChange();
    return done;
  }

  /** @param {string} into */
  async function merge(into) {
    const other = others.find(({ id }) => id === into);
    const names = { name: fullName(person), other: other ? fullName(other) : "" };
    const question = { title: t("people.merge"), text: t("people.mergeSure", names) };
    if (!other || !(await confirmed({ ...question, action: t("people.merge") }))) return;
    if (await send("POST", `${person.id}/merge`, { into }))
      go(`#/people/${into}`, { replace: true });
  }

  const save = () => run(() => send("POST", person.id, { name: name.trim(), note: note.trim() }));
  return h(
    "details",
    { class: "card" },
    h("summary", null, t("people.edit")),
    h(
      "div",
      { class: "stack" },
      h(TextField, { label: t("people.name"), value: name, onChange: setName, maxLength: 40 }),
      h(TextField, {
        label: t("people.note"),
        hint: t("people.noteHint"),
        value: note,
        onChange: setNote,
        maxLength: 40,
      }),
      h(ProblemNotice, { problem: error }),
      h(
        Button,
        { kind: "primary", disabled: busy || !name.trim(), onClick: save },
        t("people.save"),
      ),
      h(Select, {
        label: t("people.sameAs"),
        value: "",
        options: [
          { value: "", label: "—" },
          ...others.map((other) => ({ value: other.id, label: fullName(other) })),
        ],
        onChange: (into) => run(() => merge(into)),
      }),
      person.merged.map((part) =>
        h(
          Button,
          { icon: "undo", onClick: () => run(() => send("DELETE", `${part.id}/merge`)) },
          t("people.unmerge", part),
        ),
      ),
    ),
  );
}
