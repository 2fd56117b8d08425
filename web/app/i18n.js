import { recall, remember } from "./memory.js";
import { isolated } from "./text.js";

/** @typedef {keyof typeof LANGUAGES} Language */

export const LANGUAGES = { en: "English", ja: "日本語", ko: "한국어" };

const LISTS = Object.fromEntries(
  Object.keys(LANGUAGES).map((code) => [code, new Intl.ListFormat(code)]),
);

/** @type {Record<Language, Record<string, string>>} */
const sentences = { en: {}, ja: {}, ko: {} };
/** @type {Set<string>} */
const areas = new Set();
/** @type {Set<string>} */
const fetched = new Set();

let current = /** @type {Language} */ (
  [recall("language", ""), ...navigator.languages]
    .map((tag) => tag.split("-")[0])
    .find((code) => code in LANGUAGES) ?? "en"
);

export function language() {
  return current;
}

/** @param {Language} code */
export async function setLanguage(code) {
  await Promise.all([...areas].map((area) => fetchSentences(area, code)));
  current = code;
  remember("language", code);
}

/** @param {string} area */
export function loadSentences(area) {
  areas.add(area);
  return fetchSentences(area, current);
}

/**
 * The sentence for a key, with each `{name}` filled in. In "one|many", `count` picks the form.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const sentence = sentences[current][key];
  if (sentence === undefined) {
    console.error(`No sentence for ${key} in ${current}`);
    return key;
  }
  const [one, many = one] = sentence.split("|");
  const form = values.count === 1 ? one : many;
  return form.replace(/\{(\w+)\}/g, (_, name) => isolated(`${values[name]}`));
}

/**
 * A sentence that the service sent in every language.
 * @param {Record<string, string>} translations
 */
export function said(translations) {
  return translations[current];
}

/**
 * "A, B and C".
 * @param {string[]} items
 */
export function listOf(items) {
  return LISTS[current].format(items.map(isolated));
}

/**
 * @param {string} area
 * @param {Language} code
 */
async function fetchSentences(area, code) {
  const file = `/lang/${area}.${code}.json`;
  if (fetched.has(file)) return;
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  Object.assign(sentences[code], await response.json());
  fetched.add(file);
}
