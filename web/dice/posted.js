import { h } from "preact";
import { get, post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { confirmed } from "../ui/sheet.js";
import { Lines } from "./source.js";

const TOKEN = "/api/dice/token";

/**
 * The command that posts a throw, with its token.
 * @param {{pin: string}} props
 */
export function PostedDice({ pin }) {
  const { data, error, reload } = useLoad(() => get(TOKEN, { pin }), [pin]);
  const renewal = useAction();
  async function renew() {
    const action = t("dice.posted.renew");
    if (await confirmed({ title: action, text: t("dice.posted.renewing"), action, danger: true })) {
      await post(TOKEN, undefined, { pin });
      reload();
    }
  }
  const address = `${location.origin}/api/dice/throws`;
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("dice.posted")),
    h("p", { class: "hint" }, t("dice.posted.hint")),
    h(
      "details",
      null,
      h("summary", null, t("dice.details")),
      h(
        "div",
        { class: "stack" },
        data &&
          h(Lines, {
            lines: [`curl -H "Authorization: Bearer ${data.token}" -d "4 3" ${address}`],
            label: t("dice.posted"),
          }),
        h(Button, { onClick: () => renewal.run(renew) }, t("dice.posted.renew")),
      ),
    ),
    h(ProblemNotice, { problem: error ?? renewal.error }),
  );
}
