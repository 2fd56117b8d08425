import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePoll } from "../api/poll.js";
import { t } from "../app/i18n.js";
import { ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { hostToken, keepSignIn, PinForm } from "../ui/pin.js";
import { Backups } from "./backups.js";
import { Computer, Update } from "./computer.js";
import { Defaults } from "./defaults.js";
import { Devices } from "./devices.js";
import { FirstRun } from "./first-run.js";
import { Health } from "./health.js";
import { Overview } from "./overview.js";
import { NewPin } from "./pin.js";
import { read } from "./requests.js";
import { TableCard } from "./table-card.js";
import { Wifi } from "./wifi.js";

/** @import { HostStatus } from "../api/schema.js" */
/** @typedef {{status: HostStatus, onStatus: (change: Partial<HostStatus>) => void}} Part */

export const areas = ["dice", "share", "start"];

const POLL_MILLIS = 2000;

/** @type {Record<string, import("preact").FunctionComponent<any>>} */
const PARTS = {
  health: Health,
  devices: Devices,
  rules: Defaults,
  backups: Backups,
  wifi: Wifi,
  card: TableCard,
  computer: Computer,
  pin: NewPin,
  update: Update,
};

/** @param {{params: Record<string, string>}} props */
export function Screen({ params }) {
  const [, redraw] = useState({});
  const onChange = () => redraw({});
  return hostToken()
    ? h(SignedIn, { rest: params.rest ?? "", onSignOut: onChange })
    : h(Page, { title: t("host.title") }, h(PinForm, { onSignIn: onChange }));
}

/** @param {{rest: string, onSignOut: () => void}} props */
function SignedIn({ rest, onSignOut }) {
  const { data, error, setData } = usePoll(loadStatus, () => POLL_MILLIS, []);
  const token = hostToken();
  useEffect(() => {
    if (!token) onSignOut();
  }, [token]);
  const [name, step] = rest.split("/");
  const problem = h(ProblemNotice, { problem: error });
  if (!data) return h(Page, { title: t("host.title") }, problem);
  /** @type {Part} */
  const part = { status: data, onStatus: (change) => setData({ ...data, ...change }) };
  if (Object.hasOwn(PARTS, name)) {
    const title = t(`host.part.${name}`);
    return h(Page, { key: name, title, back: "#/host" }, problem, h(PARTS[name], part));
  }
  if (name === "welcome" || !data.setUp) return h(FirstRun, { ...part, step, problem });
  return h(Page, { title: t("host.title") }, problem, h(Overview, { ...part, onSignOut }));
}

/** @returns {Promise<HostStatus>} */
async function loadStatus() {
  const sent = hostToken();
  try {
    return await read("status");
  } catch (/** @type {any} */ error) {
    if (error.problem?.reason === "signed-out" && hostToken() === sent) keepSignIn(null);
    throw error;
  }
}
