// An area is a folder NAME with its modules, its NAME.css and lang/NAME.*.json, loaded together.
// Each game's own `learn` folder has its sentences in lang/GAME-learn.*.json.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadSentences, t } from "./i18n.js";

export const RETRY_MILLIS = 2000;

/** Files could not be fetched, and asking again may help. */
export class Unreachable extends Error {
  problem = { reason: "unreachable", message: "" };
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
/** @type {Map<string, Record<string, any>>} */
const modules = new Map();
/** @type {Promise<unknown> | null} */
let probe = null;

/** @param {string} area the folder, such as "history" */
export async function loadArea(area) {
  const name = area.slice(area.lastIndexOf("/") + 1);
  if (!styles.has(area)) styles.set(area, loadStyle(area, `/${area}/${name}.css`));
  const sentences = area.replace(/^games\/(\w+)\/learn$/, "$1-learn").replace(/.*\//, "");
  await Promise.all([styles.get(area), loadSentences(sentences)]).catch(unreachable);
}

/**
 * A component that is fetched when it is first shown, with its own area and those that its module
 * lists in `export const areas`. While the host is away it says so, and keeps trying.
 * @param {string} path such as "share/panel.js"
 * @param {string} name what the module exports it as
 * @returns {import("preact").FunctionComponent<any>}
 */
export function lazy(path, name) {
  return function Lazy(props) {
    const module = modules.get(path);
    const [outcome, setOutcome] = useState({ failed: false });
    useEffect(() => {
      if (module) return undefined;
      const load = () =>
        loadModule(path).then(
          () => setOutcome({ failed: false }),
          (error) => {
            if (!(error instanceof Unreachable)) console.error(error);
            setOutcome({ failed: true });
          },
        );
      if (!outcome.failed) return void load();
      const timer = setTimeout(load, RETRY_MILLIS);
      return () => clearTimeout(timer);
    }, [outcome]);
    if (module) return h(module[name], props);
    return outcome.failed ? h(LoadFailure, null) : null;
  };
}

// The button is for a host that went away in the middle of an import, which only a reload mends.
function LoadFailure() {
  return h(
    "div",
    { class: "notice error", role: "alert" },
    h(
      "div",
      null,
      h("p", null, t("app.unreachable")),
      h("button", { class: "button", onClick: () => location.reload() }, t("app.retry")),
    ),
  );
}

/** @param {string} path */
async function loadModule(path) {
  // A browser never retries a failed import, so none starts until the host has answered.
  probe ??= fetch("/api/health")
    .then((answer) => answer.text())
    .finally(() => (probe = null));
  await probe.catch(unreachable);
  const [module] = await Promise.all([import(`/${path}`), loadArea(path.replace(/\/[^/]*$/, ""))]);
  await Promise.all((module.areas ?? []).map(loadArea));
  modules.set(path, module);
}

/** @param {unknown} cause */
function unreachable(cause) {
  throw new Unreachable("The host cannot be reached", { cause });
}

/**
 * @param {string} area
 * @param {string} href
 */
function loadStyle(area, href) {
  return new Promise((onload, reject) => {
    const link = document.createElement("link");
    function onerror() {
      link.remove();
      styles.delete(area);
      reject(new Error(href));
    }
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
