import { h } from "preact";
import { language, said, t } from "../app/i18n.js";
import { save } from "../history/exports.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { hint } from "./parts.js";
import { send, useRead } from "./requests.js";

const TONES = /** @type {const} */ ({ problem: "warning", note: "info", ok: "good" });
const ORDER = Object.keys(TONES);

/** @param {import("./screen.js").Part} props */
export function Health({ status }) {
  const { data, error, reload } = useRead("findings");
  const download = useAction();
  /** @type {import("../api/schema.js").HostFindings["findings"]} */
  const findings = [...(data?.findings ?? [])];
  findings.sort((a, b) => ORDER.indexOf(a.level) - ORDER.indexOf(b.level));
  async function saveSupportFile() {
    const text = await send("GET", "support");
    if (text) save(new Blob([text], { type: "text/plain" }), "nekohato-support.txt");
  }
  const figures = {
    version: status.version,
    free: size(status.freeBytes),
    temperature: status.temperature !== null && `${status.temperature} °C`,
    voltage: status.voltage !== "unknown" && t(`host.voltage.${status.voltage}`),
  };
  return [
    h(
      "dl",
      { class: "card host-figures" },
      Object.entries(figures).map(
        ([name, value]) => value && [h("dt", null, t(`host.${name}`)), h("dd", null, value)],
      ),
    ),
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "turn", onClick: reload }, t("host.checkAgain")),
      h(
        Button,
        { icon: "download", disabled: download.busy, onClick: () => download.run(saveSupportFile) },
        t("host.support"),
      ),
    ),
    hint(t("host.supportHint")),
    h(ProblemNotice, { problem: download.error ?? error }),
    h(
      "div",
      { class: "stack host-findings" },
      findings.map(({ level, topic, text }) =>
        h(Notice, { tone: TONES[level] }, h("b", null, said(topic)), h("p", null, said(text))),
      ),
    ),
  ];
}

/** @param {number} bytes */
function size(bytes) {
  const [unit, each] = bytes < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  return (bytes / each).toLocaleString(language(), {
    style: "unit",
    unit,
    maximumFractionDigits: 1,
  });
}
