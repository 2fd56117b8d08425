import { h } from "preact";
import { post } from "../../api/client.js";
import { recordHeaders } from "../../api/tables.js";
import { t } from "../../app/i18n.js";
import { go } from "../../app/router.js";
import { DovesRules } from "../../start/house-rules.js";
import { Players } from "../../start/players.js";
import { headline } from "../../table/banner.js";
import { Button } from "../../ui/controls.js";
import { useRemembered } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.js";
import { DovesEditor } from "./editor.js";
import { positionOf, rowsOf } from "./editor-position.js";
import { useEdits, useSubmission } from "../../editor/edits.js";
import { EditButtons, Frame, NamesAndRules, openTable, Outcome } from "../../editor/frame.js";

/** @import { DovesGame } from "../../api/types.js" */

const OPENING = positionOf("b;B", "red");

/** @param {import("../../editor/frame.js").SheetProps} props */
export function DovesSheet({ inPlay, gameChoice }) {
  const [names, setNames] = useRemembered("players.doves", ["", ""]);
  const [rules, setRules] = useRemembered(
    "rules.doves",
    /** @type {Record<string, string>} */ ({}),
  );
  const [position, setPosition] = useRemembered("draft.doves", OPENING);
  const { edit, undo } = useEdits(position, setPosition);
  const { run, busy, problem, answer } = useSubmission([position, rules, names]);
  /** @type {DovesGame | undefined} */
  const judged = answer;
  const headers = { position: rowsOf(position), turn: position.turn };
  const record = recordHeaders("doves", names, { ...rules, ...headers });
  const check = () => post("/api/check", record);

  async function analyse() {
    await check();
    const { returns, both } = rules;
    const query = { ...headers, ...(returns && { returns }), ...(both && { both }) };
    go(`#/analyse?${new URLSearchParams(query)}`);
  }

  const over = judged?.status === "finished";
  const [label, action] =
    inPlay || judged
      ? [t(over ? "editor.keep" : "editor.playOn"), () => openTable(record)]
      : [t("editor.judge"), check];
  return h(
    Frame,
    {
      top: [
        gameChoice,
        over &&
          h(
            Outcome,
            null,
            h(Icon, { name: "crown" }),
            h("h2", null, headline(judged)),
            h(
              "p",
              null,
              t(`table.endedBy.${judged.enclosed === "both" ? "both" : judged.endedBy}`),
            ),
          ),
        judged && !over && h(Outcome, null, h("h2", null, t("editor.notOver"))),
      ],
      board: h(DovesEditor, { position, onChange: edit, problem }),
      problem,
      bar: [
        h(EditButtons, { undo, onClear: () => edit(OPENING) }),
        h(Button, { kind: "primary", disabled: busy, onClick: () => run(action) }, label),
      ],
    },
    h(Button, { icon: "search", onClick: () => run(analyse) }, t("editor.analyse")),
    h(
      NamesAndRules,
      null,
      h(Players, { game: "doves", names, onChange: setNames }),
      h(DovesRules, { rules, onChange: setRules }),
    ),
  );
}
