// Stylesheets stay loaded once a screen has needed them, so each must keep to its own area.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const WEB = dirname(fileURLToPath(import.meta.url));
const NEEDS_PREFIX = /^(mask(-[a-z]+)?|user-select|backdrop-filter|print-color-adjust)$/;

function stylesheets(folder = "") {
  return readdirSync(join(WEB, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : stylesheets(path);
    return path.endsWith(".css") ? [path] : [];
  });
}

const withoutComments = (css) => css.replace(/\/\*.*?\*\//gs, "");

/** Splits at the commas that are in no brackets. */
function alternatives(list) {
  let depth = 0;
  const marked = list.replace(/[(),]/g, (char) => {
    depth += { "(": 1, ")": -1, ",": 0 }[char];
    return char === "," && depth === 0 ? "\0" : char;
  });
  return marked.split("\0").map((each) => each.trim());
}

/** Whether everything that a selector matches has, or is by, an element with such a class. */
function requires(selector, own) {
  let plain = selector;
  for (let inner; (inner = /:([a-z-]+)\(([^()]*)\)/.exec(plain));) {
    const [whole, name, list] = inner;
    const required =
      name !== "not" && list.split(",").every((each) => /✓/.test(each) || own.test(each));
    plain = plain.replace(whole, required ? "✓" : "");
  }
  return plain.includes("✓") || own.test(plain);
}

/** The selectors and animations that do not carry the area's name, or its singular. */
function unscoped(area, css) {
  const name = `${area.replace(/s$/, "")}s?(?![a-z0-9])`;
  const heads = withoutComments(css)
    .replace(/(@keyframes [\w-]+) \{(\s*[^{}]+\{[^{}]*\})*\s*\}/g, "$1 {}")
    .match(/[^{};]+(?=\{)/g);
  return (heads ?? [])
    .map((head) => head.trim())
    .flatMap((head) => {
      if (head.startsWith("@keyframes")) return new RegExp(` ${name}`).test(head) ? [] : [head];
      if (head.startsWith("@")) return [];
      return alternatives(head).filter((each) => !requires(each, new RegExp(`\\.${name}`)));
    });
}

function unprefixed(css) {
  return (withoutComments(css).match(/\{[^{}]*\}/g) ?? []).flatMap((block) => {
    const properties = block.match(/[a-z-]+(?=:)/g) ?? [];
    return properties.filter(
      (each) => NEEDS_PREFIX.test(each) && !properties.includes(`-webkit-${each}`),
    );
  });
}

test("the checks notice a leak and a missing prefix", () => {
  const css = `.picture, .camera-picture img, :is(.camera, .card) p, p:not(.camera), .cameraman {}
    @media print { html:has(.camera) :is(a, b) {} .bar { mask: none; } }
    @keyframes blink { from { opacity: 0; } }`;
  assert.deepEqual(unscoped("camera", css), [
    ".picture",
    ":is(.camera, .card) p",
    "p:not(.camera)",
    ".cameraman",
    ".bar",
    "@keyframes blink",
  ]);
  assert.deepEqual(unprefixed(css), ["mask"]);
});

for (const file of stylesheets()) {
  test(file, () => {
    const css = readFileSync(join(WEB, file), "utf8");
    const area = basename(dirname(file));
    const faults = area === "ui" ? [] : unscoped(area, css);
    assert.deepEqual([...faults, ...unprefixed(css).map((each) => `no -webkit-${each}`)], []);
  });
}
