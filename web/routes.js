// Routes live in the hash, so that a token in a link never reaches a log.

import { lazy } from "./app/areas.js";
import { GAMES } from "./games/index.js";

const GAME = `(?<game>${GAMES.map(({ name }) => name).join("|")})`;
const ID = "(?<id>[\\w-]+)";
const REST = "(?:/|$)(?<rest>.*)";

const ROUTES = [
  {
    "start/screen.js": ["/"],
    "start/setup.js": [`/new/${GAME}`],
    "table/screen.js": [`/t/${ID}`],
    "editor/screen.js": ["/score", `/score/${GAME}`, `/position/${GAME}`],
    "history/screen.js": ["/history", `/history/${ID}`],
    "hall/screen.js": ["/hall", `/hall/${ID}`],
    "share/join.js": [`/join/${ID}`],
    "dice/screen.js": ["/dice"],
    "events/screen.js": [`/events${REST}`, `/e${REST}`],
    "people/screen.js": [`/people${REST}`],
    "host/screen.js": [`/host${REST}`],
    "teach/screen.js": [`/teach${REST}`],
  },
  ...GAMES.map(({ routes }) => routes),
]
  .flatMap((screens) => Object.entries(screens))
  .flatMap(([module, paths]) => {
    const Screen = lazy(module, "Screen");
    return paths.map((path) => ({ pattern: new RegExp(`^${path}$`), Screen }));
  });

/** The screen for the address, or null when there is none. */
export function currentRoute() {
  const [, given, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const path = given || "/";
  const route = ROUTES.find(({ pattern }) => pattern.test(path));
  if (!route) return null;
  /** @type {import("./app/router.js").Params} */
  const params = {
    ...Object.fromEntries(new URLSearchParams(query)),
    ...route.pattern.exec(path)?.groups,
    route: path.split("/")[1],
  };
  return { path, params, Screen: route.Screen };
}
