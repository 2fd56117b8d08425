import { h } from "preact";
import { said, t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { signOut } from "../ui/pin.js";
import { Clock } from "./clock.js";
import { hint } from "./parts.js";
import { useRead } from "./requests.js";

/** @type {Record<string, import("../ui/icons.js").IconName>} */
const ICONS = {
  health: "info",
  devices: "dice",
  rules: "box",
  backups: "download",
  wifi: "globe",
  card: "share",
  computer: "screen",
  pin: "edit",
};

/**
 * What needs the owner now, and the way to each part.
 * @param {import("./screen.js").Part & {onSignOut: () => void}} props
 */
export function Overview({ status, onSignOut }) {
  /** @type {import("../api/schema.js").HostFindings | null} */
  const report = useRead("findings").data;
  const { run, error } = useAction();
  const parts = Object.keys(ICONS).filter(
    (name) => status.controlled || !["wifi", "computer"].includes(name),
  );
  return [
    h(
      "nav",
      { class: "host-menu", "aria-label": t("host.title") },
      parts.map((name) =>
        h(Button, { icon: ICONS[name], href: `#/host/${name}` }, t(`host.part.${name}`)),
      ),
    ),
    status.controlled ? h(Clock, { onlyIfWrong: true }) : hint(t("host.notControlled")),
    report?.findings
      .filter(({ level }) => level === "problem")
      .map(({ text }) => h(Notice, { tone: "warning" }, said(text))),
    h(ProblemNotice, { problem: error }),
    h(
      Button,
      { kind: "quiet", href: "#/host/update" },
      t("host.aboutUpdates", { version: status.version }),
    ),
    h(
      Button,
      { kind: "quiet", onClick: () => run(() => signOut().then(onSignOut)) },
      t("host.signOut"),
    ),
  ];
}
