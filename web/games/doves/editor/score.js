import { h } from "preact";
import { useEffect } from "preact/hooks";
import { post } from "../../../api/client.js";
import { recordHeaders, rulesOf } from "../../../api/tables.js";
import { t } from "../../../app/i18n.js";
import { go } from "../../../app/router.js";
import { useEdits, useGivenOrRemembered, useSubmission } from "../../../editor/edits.js";
import {
  Frame,
  HandIn,
  NamesAndRules,
  Outcome,
  PhotoButton,
  TopRow,
  useTableOpener,
} from "../../../editor/frame.js";
import { HouseRules } from "../../../start/house-rules.js";
import { Players } from "../../../start/players.js";
import { headline } from "../../../table/describe.js";
import { Button } from "../../../ui/controls.js";
import { useAction } from "../../../ui/hooks.js";
import { Icon } from "../../../ui/icons.js";
import { doves } from "../index.js";
import { DovesEditor, WhoIsNext } from "./board.js";
import { dovesOn, FIELD, fieldOf, positionOf, rowsOf, withReading } from "./position.js";

/** @import { DovesGame } from "../../../api/schema.js" */

const BOSSES = [
  { dove: "b", row: 0, column: 0 },
  { dove: "B", row: 1, column: 0 },
];
/** @type {import("./position.js").DovesPosition} */
const OPENING = { field: fieldOf(BOSSES), turn: "red" };

/** @param {string} record @returns {Promise<DovesGame>} */
const check = (record) => post("/api/check", record);

/** @param {import("../../../editor/frame.js").ScoreProps} props */
export function DovesScore({ params, gameChoice, table }) {
  const [names, setNames] = useGivenOrRemembered(
    "players.doves",
    ["", ""],
    table && table.players.map(({ name }) => name),
  );
  const [rules, setRules] = useGivenOrRemembered(
    "rules.doves",
    /** @type {Record<string, string>} */ ({}),
    table && rulesOf(table),
  );
  const [draft, setDraft] = useGivenOrRemembered("draft.doves", OPENING, table && OPENING);
  // Release 1.0.0 remembered a smaller field.
  const position =
    draft.field.length === FIELD * FIELD
      ? draft
      : { ...draft, field: fieldOf(dovesOn(draft.field)) };
  const { edit, undo } = useEdits(position, setDraft);
  const { run, busy, problem, answer } = useSubmission([draft, rules, names]);
  const keeping = useAction();
  const openTable = useTableOpener();
  /** @type {DovesGame | undefined} */
  const judged = answer;
  const headers = { position: rowsOf(position), turn: position.turn };
  /** @param {Record<string, string>} at */
  const recordOf = (at) => recordHeaders("doves", names, { ...rules, ...at });
  const record = recordOf(headers);

  useEffect(() => {
    if (!params.position) return;
    run(async () => {
      edit(
        positionOf(await check(recordOf({ position: params.position, turn: params.turn ?? "" }))),
      );
      go(location.hash.split("?")[0], { replace: true });
    });
  }, [params.position]);

  async function analyse() {
    await check(record);
    const { returns, both } = rules;
    const query = { ...headers, ...(returns && { returns }), ...(both && { both }) };
    go(`#/analyse?${new URLSearchParams(query)}`);
  }

  /** @param {string} label @param {() => Promise<unknown>} action @param {"primary"} [kind] */
  const way = (label, action, kind) =>
    h(Button, { kind, disabled: busy, onClick: () => run(action) }, label);
  const keep = () => keeping.run(() => openTable(record));
  const over = judged?.status === "finished";
  /** @param {{cells: Record<string, string>}} reading */
  const onRead = (reading) => edit(withReading(position, reading));
  const faults = problem?.faults?.flatMap(({ cells }) => cells ?? []) ?? [];
  return h(
    Frame,
    {
      top: [
        gameChoice,
        h(
          TopRow,
          { undo, onClear: () => edit(OPENING) },
          h(PhotoButton, { game: "doves", box: "", onRead }),
        ),
      ],
      board: h(DovesEditor, { position, onChange: edit, faults }),
      problem: problem ?? (over ? keeping.error : null),
      above:
        judged &&
        h(
          Outcome,
          null,
          over && h(Icon, { name: "crown" }),
          h("h2", null, over ? headline(judged) : t("doves.notOver")),
          over && h("p", null, doves.outcome(judged)),
        ),
      bar: over
        ? h(HandIn, { table, record, busy: keeping.busy, onKeep: keep })
        : [
            !table && way(t("editor.playOn"), () => openTable(record)),
            !table && way(t("doves.analyse"), analyse),
            way(t("doves.judge"), () => check(record), "primary"),
          ],
    },
    h(WhoIsNext, { position, onChange: edit }),
    !table &&
      h(
        NamesAndRules,
        null,
        h(Players, { game: "doves", names, onChange: setNames }),
        h(HouseRules, { game: "doves", rules, onChange: setRules, except: ["turn"] }),
      ),
  );
}
