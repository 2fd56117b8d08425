// What this phone remembers. Storage can be full or forbidden, and then the tab alone remembers.

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage[`nekohato.${name}`] ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * What follows the prefix in each remembered name that has it.
 * @param {string} prefix
 */
export function namesRemembered(prefix) {
  const names = new Set([...unsaved.keys()].filter((name) => unsaved.get(name) !== null));
  try {
    for (const key of Object.keys(localStorage)) names.add(key.replace(/^nekohato\./, ""));
  } catch {
    // Storage is forbidden, so the tab's own names are all.
  }
  return [...names].flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
}

/**
 * @param {string} name
 * @param {unknown} value any JSON; null forgets
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`nekohato.${name}`);
    else localStorage.setItem(`nekohato.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
