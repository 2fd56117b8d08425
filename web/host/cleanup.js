import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Button, Select } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { ProblemNotice, toast } from "../ui/notices.js";
import { confirmed } from "../ui/sheet.js";
import { Card } from "./parts.js";
import { read, send } from "./requests.js";

const MONTHS = [1, 6, 12, 24];
const SLOW_MILLIS = 10 * 60_000;

/**
 * Deletes empty or old games in bulk, after saying how many they are.
 * @param {{onDeleted: () => void}} props
 */
export function Cleanup({ onDeleted }) {
  const [months, setMonths] = useState("");
  const { data, error, reload } = useLoad(() => count(months), [months]);
  const deleting = useAction();
  const games = data?.months === months ? data.games : 0;
  const action = t("host.cleanup.delete", { count: games });
  async function remove() {
    const question = { title: action, text: t("host.cleanup.question"), action, danger: true };
    if (!data || !(await confirmed(question))) return;
    const done = await send("POST", data.path, { games }, SLOW_MILLIS).finally(reload);
    if (done) toast(t("host.cleanup.done", { count: done.games }));
    onDeleted();
  }
  return h(
    Card,
    { title: t("host.cleanup") },
    h(Select, {
      label: t("host.cleanup.which"),
      hint: t("host.cleanup.hint"),
      value: months,
      options: [
        { value: "", label: t("host.cleanup.empty") },
        ...MONTHS.map((count) => ({ value: `${count}`, label: t("host.cleanup.old", { count }) })),
      ],
      onChange: setMonths,
    }),
    h(ProblemNotice, { problem: deleting.error ?? error }),
    h(
      Button,
      { icon: "trash", disabled: !games || deleting.busy, onClick: () => deleting.run(remove) },
      action,
    ),
  );
}

/** @param {string} months empty for the games with no move */
async function count(months) {
  const before = new Date();
  before.setMonth(before.getMonth() - Number(months));
  const path = months ? `cleanup?before=${before.getTime()}` : "cleanup";
  return { months, path, games: /** @type {number} */ ((await read(path)).games) };
}
