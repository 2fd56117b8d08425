import { h } from "preact";
import { get } from "../api/client.js";
import { language, t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Name } from "../ui/name.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { titleOf } from "./words.js";

/** @import { EventSummary } from "../api/schema.js" */

export function EventList() {
  const { data, error } = useLoad(() => get("/api/events"), []);
  return h(
    Page,
    { title: t("events.title") },
    h("p", null, t("events.about")),
    h(Button, { kind: "primary", icon: "plus", href: "#/events/new" }, t("events.new")),
    h(ProblemNotice, { problem: error }),
    h("ul", { class: "plain event-rows" }, data?.events.map(row)),
  );
}

/** @param {EventSummary} event */
function row(event) {
  const facts = [
    new Date(event.createdAt).toLocaleDateString(language()),
    t("events.count", { count: event.players }),
    t(`events.status.${event.status}`),
  ];
  return h(
    "li",
    null,
    h(
      "a",
      { class: "event-row", href: `#/e/${event.id}` },
      h(
        "span",
        null,
        h("b", null, h(Name, { name: titleOf(event) })),
        h("small", null, facts.join(" · ")),
      ),
    ),
  );
}
