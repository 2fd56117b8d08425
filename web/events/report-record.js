import { h } from "preact";
import { tokenOf } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button } from "../ui/controls.js";
import { ProblemNotice } from "../ui/notices.js";
import { useEvent } from "./session.js";

/**
 * Score only's way out for an event's table.
 * @param {{event: string, table: string, record: string | null}} props
 */
export function ReportRecord({ event, table, record }) {
  const { send, busy, problem, isReferee } = useEvent(event, tokenOf(table));
  async function onClick() {
    const reported = await send(`tables/${encodeURIComponent(table)}/result`, { record });
    if (reported) go(isReferee ? `#/e/${event}` : `#/t/${table}`, { replace: true });
  }
  return [
    h(ProblemNotice, { problem, withoutLine: true }),
    h(Button, { kind: "primary", disabled: busy || !record, onClick }, t("events.report")),
  ];
}
