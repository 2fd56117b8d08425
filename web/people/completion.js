// The roster's help with typing names.

import { h } from "preact";
import { get, post } from "../api/client.js";
import { tokenOf } from "../api/tables.js";
import { loadSentences, t } from "../app/i18n.js";
import { folded } from "../app/text.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { ask } from "../ui/sheet.js";

/** @import { RosterPerson } from "../api/schema.js" */

/** The `list` of an input that completes names. */
export const NAME_LIST = "roster-names";

/** @returns {Promise<RosterPerson[]>} those who played last come first */
export async function loadRoster() {
  return (await get("/api/people")).people;
}

/** With the note that tells namesakes apart. @param {{name: string, note?: string}} person */
export const fullName = ({ name, note }) => (note ? `${name} (${note})` : name);

export function NameSuggestions() {
  const { data } = useLoad(loadRoster, []);
  const names = new Set(data?.map(({ name }) => name));
  return h(
    "datalist",
    { id: NAME_LIST },
    [...names].map((value) => h("option", { value })),
  );
}

/**
 * Asks who is meant, for each name that several people have.
 * @param {string[]} names
 * @returns {Promise<(string | null)[] | null>} an id where it asked; null if the user gave up
 */
export async function chooseNamesakes(names) {
  const roster = names.some(Boolean) ? await loadRoster() : [];
  /** @type {(string | null)[]} */
  const chosen = [];
  for (const name of names) {
    const namesakes = roster.filter((person) => folded(person.name) === folded(name));
    const free = namesakes.filter(({ id }) => !chosen.includes(id));
    if (namesakes.length < 2 || free.length === 0) {
      chosen.push(null);
      continue;
    }
    const id = free.length === 1 ? free[0].id : await askWhich(name, free);
    if (id === null) return null;
    chosen.push(id);
  }
  return chosen;
}

/**
 * @param {string} table
 * @param {(string | null)[]} people from `chooseNamesakes`
 */
export async function seatPeople(table, people) {
  if (!people.some(Boolean)) return;
  await post(`/api/tables/${table}/people`, { people }, { token: tokenOf(table) });
}

/** @param {string} name @param {RosterPerson[]} people */
async function askWhich(name, people) {
  await loadSentences("people");
  return ask(t("people.which", { name }), (answer) =>
    people.map((person) => h(Button, { onClick: () => answer(person.id) }, fullName(person))),
  );
}
