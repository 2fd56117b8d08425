import { h } from "preact";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { Card, moment } from "./parts.js";
import { read, send } from "./requests.js";

const CLOSE_ENOUGH_MILLIS = 120_000;

/**
 * The host's date, and one button that sets it from this phone.
 * @param {{onlyIfWrong?: boolean}} props
 */
export function Clock({ onlyIfWrong }) {
  const { data, error, reload } = useLoad(compare, []);
  const setting = useAction();
  if (onlyIfWrong && !data?.misdates) return null;
  async function set() {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    await send("PUT", "clock", { epochMillis: Date.now(), zone }).finally(reload);
  }
  return h(
    Card,
    { title: t("host.step.date") },
    data && [
      h(
        Notice,
        { tone: data.misdates ? "warning" : data.sameZone ? "good" : "info" },
        t(data.misdates ? "host.clock.wrong" : "host.clock.right", {
          time: moment(data.epochMillis, data.zone),
          zone: data.zone,
        }),
      ),
      h(
        Button,
        { icon: "clock", disabled: setting.busy, onClick: () => setting.run(set) },
        t("host.clock.set"),
      ),
    ],
    h(ProblemNotice, { problem: setting.error ?? error }),
  );
}

async function compare() {
  /** @type {import("../api/schema.js").HostClock} */
  const clock = await read("clock");
  const now = Date.now();
  const misdates = Math.abs(clock.epochMillis - now) > CLOSE_ENOUGH_MILLIS && !clock.networkTime;
  return { ...clock, misdates, sameZone: moment(now, clock.zone) === moment(now) };
}
