// ESLint rules for the page's folders.

import { readdirSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const WEB = dirname(fileURLToPath(import.meta.url));
const REGISTRY = "games/index.js";
const GAMES = readdirSync(resolve(WEB, "games")).filter((name) => !name.includes("."));

/** A file imports only from its own folder and earlier ones. `lazy` may point anywhere. */
const ORDER = [
  "app",
  "api",
  "ui",
  "art",
  REGISTRY,
  "share",
  "people",
  "start",
  "table",
  "editor",
  "referee",
  "camera",
  "bluetooth",
  "dice",
  "hall",
  "history",
  "rules",
  "learn",
  "events",
  "teach",
  "host",
  "games",
];

const pathOf = (file) => relative(WEB, file).split(sep).join("/");
const gameOf = (path) => GAMES.find((game) => path.startsWith(`games/${game}/`));

/** The files at the top put the page together, so they come last. */
function rankOf(path) {
  if (!path.includes("/")) return ORDER.length;
  return ORDER.indexOf(path === REGISTRY ? path : path.split("/")[0]);
}

function faultOf(from, to) {
  if (rankOf(from) < 0) return `Give ${from} a place in the ORDER of folders.config.js.`;
  if (gameOf(to) && gameOf(to) !== gameOf(from)) {
    const isEntry = from === REGISTRY && to === `games/${gameOf(to)}/index.js`;
    return isEntry ? null : `A game is reached only through ${REGISTRY}.`;
  }
  return rankOf(to) > rankOf(from) ? `${to} is in a later folder: see folders.config.js.` : null;
}

const importOrder = {
  create(context) {
    function check({ source }) {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const to = pathOf(resolve(dirname(context.filename), source.value));
      const message = faultOf(pathOf(context.filename), to);
      if (message) context.report({ node: source, message });
    }
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check,
    };
  },
};

const noGameNames = {
  create(context) {
    const path = pathOf(context.filename);
    const others = path === REGISTRY ? [] : GAMES.filter((game) => game !== gameOf(path));
    function check(node) {
      const text = String(node.name ?? node.value?.cooked ?? node.value);
      const words = text
        .replace(/([a-z])([A-Z])/g, "$1 $2")
        .toLowerCase()
        .split(/[^a-z]+/);
      const game = others.find((name) => words.includes(name));
      if (game) context.report({ node, message: `Only games/${game}/ may name it: use gameOf().` });
    }
    return { "Identifier, Literal, TemplateElement": check };
  },
};

export const folders = { rules: { "import-order": importOrder, "no-game-names": noGameNames } };
