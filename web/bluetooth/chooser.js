import { h } from "preact";
import { get, request } from "../api/client.js";
import { usePoll } from "../api/poll.js";
import { said, t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";

/** @import { BluetoothSurvey as Survey } from "../api/schema.js" */
/** @typedef {Survey["chosen"][number]} ChosenDie */
/** @typedef {(method: string, path: string) => Promise<void>} Send */

const PATH = "/api/bluetooth";
const POLL_MILLIS = 1000;

/**
 * Finds Pixels dice, and keeps the list of those to connect to.
 * @param {{pin: string}} props
 */
export function BluetoothChooser({ pin }) {
  const load = () => /** @type {Promise<Survey>} */ (get(PATH, { pin }));
  const { data, error, setData } = usePoll(load, () => POLL_MILLIS, [pin]);
  const action = useAction();
  /** @type {Send} */
  const send = (method, path) =>
    action.run(() => request(method, `${PATH}/${path}`, undefined, { pin }).then(setData));
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("bluetooth.title")),
    h(ProblemNotice, { problem: action.error ?? error }),
    data && h(Dice, { ...data, send }),
  );
}

/** @param {Survey & {send: Send}} props */
function Dice({ searching, problem, chosen, nearby, send }) {
  const looking = searching && !problem;
  return [
    problem && h(Notice, { tone: "warning" }, said(problem)),
    chosen.length + nearby.length > 0 &&
      h(
        "ul",
        { class: "bluetooth-dice" },
        chosen.map((die) =>
          h(Chosen, { ...die, key: die.address, explained: Boolean(problem), send }),
        ),
        nearby.map(({ address, name }) =>
          h(
            Row,
            { key: address, name, status: address },
            h(
              Button,
              {
                kind: "primary",
                label: t("bluetooth.useDie", { name }),
                onClick: () => send("PUT", `dice/${address}`),
              },
              t("bluetooth.use"),
            ),
          ),
        ),
      ),
    h(
      "p",
      { class: "hint", role: "status" },
      looking ? t("bluetooth.searching") : t("bluetooth.hint"),
    ),
    h(Button, { icon: "search", onClick: () => send("POST", "search") }, t("bluetooth.search")),
  ];
}

/** @param {ChosenDie & {explained: boolean, send: Send}} props */
function Chosen({ address, name, state, detail, battery, explained, send }) {
  const status = [
    t(`bluetooth.state.${state}`),
    battery !== null && t("bluetooth.battery", { percent: battery }),
  ];
  return h(
    Row,
    {
      name,
      status: status.filter(Boolean).join(" · "),
      detail: detail && !explained ? said(detail) : "",
    },
    state === "ready" &&
      h(Button, {
        icon: "bulb",
        label: t("bluetooth.blink", { name }),
        onClick: () => send("POST", `dice/${address}/blink`),
      }),
    h(Button, {
      icon: "trash",
      label: t("bluetooth.remove", { name }),
      onClick: () => send("DELETE", `dice/${address}`),
    }),
  );
}

/** @param {{name: string, status: string, detail?: string, children?: import("preact").ComponentChildren}} props */
function Row({ name, status, detail, children }) {
  return h(
    "li",
    null,
    h(
      "div",
      { class: "spread" },
      h(
        "div",
        { class: "bluetooth-name" },
        h("strong", null, name),
        h("p", { class: "hint" }, status),
      ),
      children,
    ),
    detail && h("p", { class: "hint" }, detail),
  );
}
