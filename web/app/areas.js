// An area is a folder NAME with its modules, its NAME.css and lang/NAME.*.json, loaded together.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadSentences, t } from "./i18n.js";

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
/** @type {Map<string, Record<string, any>>} */
const modules = new Map();

/** @param {string} area the folder, such as "games/neko" */
export function loadArea(area) {
  const name = area.slice(area.lastIndexOf("/") + 1);
  if (!styles.has(area)) styles.set(area, loadStyle(`/${area}/${name}.css`));
  return Promise.all([styles.get(area), loadSentences(name)]);
}

/**
 * A component that is fetched when it is first shown, with its own area and those that its module
 * lists in `export const areas`.
 * @param {string} path such as "share/panel.js"
 * @param {string} name what the module exports it as
 * @returns {import("preact").FunctionComponent<any>}
 */
export function lazy(path, name) {
  return function Lazy(props) {
    const module = modules.get(path);
    const [outcome, setOutcome] = useState("loading");
    useEffect(() => {
      if (module) return;
      loadModule(path).then(
        () => setOutcome("loaded"),
        (error) => {
          console.error(error);
          setOutcome("failed");
        },
      );
    }, []);
    if (module) return h(module[name], props);
    return outcome === "failed" ? h(LoadFailure, null) : null;
  };
}

// A browser never retries a failed import, so only a reload helps.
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
  if (modules.has(path)) return;
  const [module] = await Promise.all([import(`/${path}`), loadArea(path.replace(/\/[^/]*$/, ""))]);
  await Promise.all((module.areas ?? []).map(loadArea));
  modules.set(path, module);
}

/** @param {string} href */
function loadStyle(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
