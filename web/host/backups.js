import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { get } from "../api/client.js";
import { t } from "../app/i18n.js";
import { save } from "../history/exports.js";
import { Button } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { confirmed } from "../ui/sheet.js";
import { Cleanup } from "./cleanup.js";
import { Card, day, hint, moment } from "./parts.js";
import { read, send } from "./requests.js";

/** @import { HostBackup, HostBackups } from "../api/schema.js" */

const SLOW_MILLIS = 30 * 60_000;

/** @param {import("./screen.js").Part} props */
export function Backups({ status }) {
  const loaded = useLoad(() => read("backups"), [status.run]);
  /** @type {HostBackups | null} */
  const stored = loaded.data;
  const [restoredIn, setRestoredIn] = useState("");
  const restoring = restoredIn === status.run;
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { run, busy, error } = useAction();
  const disabled = busy || restoring;

  async function download() {
    const file = await withPin((pin) =>
      get("/api/export/backup", { pin, timeoutMillis: SLOW_MILLIS }),
    );
    // The Swedish way of writing a date is ISO's, in this phone's zone.
    if (file) save(file, `nekohato-${new Date().toLocaleDateString("sv")}.db`);
  }

  /** @param {HostBackup | undefined} backup */
  async function restore(backup) {
    if (!backup) return;
    const { games } = await read("backups");
    loaded.reload();
    const action = t("host.restore.action");
    const text = `${contentsOf(backup)} ${t("host.restore.replaces", { count: games })}`;
    if (!(await confirmed({ title: t("host.restore.question"), text, action, danger: true })))
      return;
    const path = `backups/${encodeURIComponent(backup.name)}/restore`;
    if ((await send("POST", path, undefined, SLOW_MILLIS)) === null) setRestoredIn(status.run);
  }

  /** @param {any} event */
  function onFile({ target }) {
    const [file] = target.files;
    if (!file) return;
    const content = file.slice(0, file.size, "application/octet-stream");
    run(async () => restore(await send("POST", "backups", content, SLOW_MILLIS)));
    target.value = "";
  }

  /** @param {string} name @param {string} label */
  function storedBackup(name, label) {
    const path = `backups/${encodeURIComponent(name)}`;
    const onClick = () => run(async () => restore(await send("GET", path, undefined, SLOW_MILLIS)));
    return h(Button, { icon: "undo", disabled, onClick }, label);
  }

  return [
    h(
      Card,
      { title: t("host.backup") },
      stored && h("p", null, t("host.backup.games", { count: stored.games })),
      hint(t("host.backup.hint")),
      h(
        Button,
        { kind: "primary", icon: "download", disabled, onClick: () => run(download) },
        t("host.backup.download"),
      ),
      h(
        Button,
        { icon: "upload", disabled, onClick: () => picker.current?.click() },
        t("host.restore.file"),
      ),
      h("input", { type: "file", hidden: true, ref: picker, onChange: onFile }),
      disabled && h(Notice, null, t(restoring ? "host.restore.busy" : "host.working")),
      restoredIn && !restoring && h(Notice, { tone: "good" }, t("host.restore.done")),
      h(ProblemNotice, { problem: error ?? loaded.error }),
      stored?.wayBack && storedBackup("way-back", t("host.restore.undo")),
      stored &&
        stored.automatic.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, t("host.restore.automatic")),
          h(
            "div",
            { class: "stack" },
            stored.automatic.map(({ name, madeAt }) => storedBackup(name, moment(madeAt))),
          ),
        ),
    ),
    h(Cleanup, { key: status.run, onDeleted: loaded.reload }),
  ];
}

/** @param {HostBackup} backup */
function contentsOf({ games, finished, firstStartedAt, lastStartedAt }) {
  if (!games || !firstStartedAt || !lastStartedAt) return t("host.restore.empty");
  const [from, to] = [firstStartedAt, lastStartedAt].map(day);
  return t("host.restore.holds", { count: games, finished, from, to });
}
