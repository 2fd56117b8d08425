import { h } from "preact";
import { useState } from "preact/hooks";
import { post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { Histogram } from "./histogram.js";
import { Faces, Lines, SourceDetail, SourceState, tableName } from "./source.js";
import { Teach } from "./teach.js";

/** @import { Source } from "../api/schema.js" */

/**
 * All that is known of one source.
 * @param {{source: Source, pattern?: string[]}} props
 */
export function SourceCard({ source, pattern }) {
  const { table, last, lines, fairness } = source;
  const counted = fairness.counts.some(Boolean);
  return h(
    "section",
    { class: "card stack dice-card", "aria-label": source.name },
    h("div", { class: "spread" }, h("h2", null, source.name), h(SourceState, { source })),
    h(SourceDetail, { source }),
    source.state !== "unavailable" &&
      h(
        "div",
        { class: "spread" },
        h("span", { class: "hint" }, t(`dice.kind.${source.kind}`)),
        table
          ? h(Button, { kind: "quiet", href: `#/t/${table.id}` }, heldBy(table))
          : h("span", { class: "hint" }, t("dice.free")),
      ),
    last &&
      h(
        "p",
        { class: "row" },
        h(Faces, { faces: last.faces }),
        t(last.table ? "dice.lastUsed" : "dice.lastUnused"),
      ),
    lines.length > 0 &&
      h(Lines, {
        lines: lines.map(({ text }) => text),
        label: t("dice.lines", { name: source.name }),
      }),
    pattern &&
      h("p", { class: "hint" }, t("dice.taught"), " ", h("code", null, pattern.join(" / "))),
    counted && h(Histogram, { fairness }),
    (counted || source.kind === "serial") && h(Tools, { source, counted, taught: !!pattern }),
  );
}

/** @param {import("../api/schema.js").Holder} table */
function heldBy(table) {
  return t("dice.heldBy", { table: tableName(table) });
}

/** @param {{source: Source, counted: boolean, taught: boolean}} props */
function Tools({ source, counted, taught }) {
  const [teaching, setTeaching] = useState(false);
  const { run, error } = useAction();
  const send = (/** @type {string} */ route) =>
    withPin((pin) => post(`/api/dice/${route}`, { source: source.id }, { pin }));
  const sending = (/** @type {string} */ route) => () => run(() => send(route));
  const teach = () => run(async () => setTeaching(Boolean(await send("lesson/begin"))));
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      source.kind === "serial" && h(Button, { icon: "bulb", onClick: teach }, t("dice.teach")),
      taught && h(Button, { kind: "quiet", onClick: sending("forget") }, t("dice.forget")),
      counted && h(Button, { kind: "quiet", onClick: sending("recount") }, t("dice.recount")),
    ),
    h(ProblemNotice, { problem: error }),
    teaching && h(Teach, { source, onClose: () => setTeaching(false) }),
  );
}
