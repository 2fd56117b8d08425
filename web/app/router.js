// Routes live in the hash, so that a token in a link never reaches a log.

import { lazy } from "./areas.js";

/**
 * The query, and the path's parts: `route` is the first, and `rest` what an area routes by itself.
 * @typedef {Record<string, string>} Params
 */

const REST = "(?:/|$)(?<rest>.*)";

const ROUTES = Object.entries({
  "start/screen.js": ["/"],
  "start/setup.js": ["/new/(?<game>neko|doves)"],
  "table/screen.js": ["/t/(?<id>[\\w-]+)"],
  "editor/screen.js": ["/score", "/position/(?<game>neko|doves)"],
  "history/screen.js": ["/history", "/history/(?<id>[\\w-]+)"],
  "hall/screen.js": ["/hall", "/hall/(?<id>[\\w-]+)"],
  "rules/screen.js": ["/rules/(?<game>neko|doves)"],
  "games/neko/profiles/screen.js": ["/profiles"],
  "dice/screen.js": ["/dice"],
  "events/screen.js": [`/events${REST}`, `/e${REST}`],
  "people/screen.js": [`/people${REST}`],
  "host/screen.js": [`/host${REST}`],
  "teach/screen.js": [`/teach${REST}`],
  "games/doves/analysis/screen.js": ["/review/(?<id>[\\w-]+)", "/analyse", "/puzzles"],
}).flatMap(([module, paths]) => {
  const Screen = lazy(module, "Screen");
  return paths.map((path) => ({ pattern: new RegExp(`^${path}$`), Screen }));
});

/** The screen for the address, or null when there is none. */
export function currentRoute() {
  const [, given, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const path = given || "/";
  const route = ROUTES.find(({ pattern }) => pattern.test(path));
  if (!route) return null;
  /** @type {Params} */
  const params = {
    ...Object.fromEntries(new URLSearchParams(query)),
    ...route.pattern.exec(path)?.groups,
    route: path.split("/")[1],
  };
  return { path, params, Screen: route.Screen };
}

/**
 * @param {string} hash such as "#/history"
 * @param {{replace?: boolean}} [options] `replace` leaves no step for the back button
 */
export function go(hash, { replace = false } = {}) {
  if (replace) location.replace(hash);
  else location.assign(hash);
}
