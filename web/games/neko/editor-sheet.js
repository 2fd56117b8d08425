import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, post } from "../../api/client.js";
import { recordHeaders } from "../../api/tables.js";
import { t } from "../../app/i18n.js";
import { recall } from "../../app/memory.js";
import { NekoRules } from "../../start/house-rules.js";
import { Players } from "../../start/players.js";
import { Button, Stepper } from "../../ui/controls.js";
import { useLoad, useRemembered } from "../../ui/hooks.js";
import { useEdits, useSubmission } from "../../editor/edits.js";
import { EditButtons, Frame, NamesAndRules, openTable } from "../../editor/frame.js";
import { NekoCounts } from "./editor-counts.js";
import { NekoEditor } from "./editor.js";
import { allItems, finalItems } from "./editor-items.js";
import { resized, seated, startingPosition } from "./editor-position.js";
import { NekoTally } from "./editor-tally.js";
import { scoreWithTieBreaks } from "./editor-tie-breaks.js";

/** @import { NekoGame } from "../../api/types.js" */
/** @import { NekoPosition } from "./editor-position.js" */

const USUAL_SIZE = { rows: 6, columns: 6 };
const USUAL_PLAYERS = 4;

/** The group's house rules and box, shared with the set-up of a new game. */
function useHouseRules() {
  const [rules, onChange] = useRemembered("rules.neko", /** @type {Record<string, string>} */ ({}));
  const [boxName, onBox] = useRemembered("box", "");
  const { data } = useLoad(async () => (await get("/api/profiles")).profiles, []);
  /** @type {import("../../start/setup.js").Profile[]} */
  const profiles = data ?? [];
  const box = profiles.find(({ name }) => name === boxName);
  const boxText = boxName && !data ? null : (box?.text ?? "");
  /** @type {{data: NekoGame | null}} a game with this box, for its size and its kinds of cat */
  const { data: blank } = useLoad(
    () => (boxText === null ? null : post("/api/check", `game: neko\nplayers: a, b\n${boxText}`)),
    [boxText],
  );
  return { form: { rules, onChange, profiles, box, onBox }, boxText: boxText ?? "", blank };
}

/** @param {import("../../editor/frame.js").SheetProps} props */
export function NekoSheet({ inPlay, gameChoice }) {
  const { form, boxText, blank } = useHouseRules();
  const usualNames = recall("players.neko", Array(USUAL_PLAYERS).fill(""));
  const [draft, setDraft] = useRemembered(`draft.neko.${inPlay ? "play" : "score"}`, {
    names: /** @type {string[]} */ (usualNames),
    size: USUAL_SIZE,
    position: startingPosition(USUAL_SIZE, usualNames.length),
  });
  const { names, size, position } = draft;
  const { edit, undo } = useEdits(draft, setDraft);
  const { run, busy, problem } = useSubmission([draft, form.rules, boxText]);
  const [tally, setTally] = useState(/** @type {{game: NekoGame, record: string} | null} */ (null));
  const [clearings, setClearings] = useState(0);

  useEffect(() => {
    const { rows, columns } = blank?.board ?? size;
    if (rows === size.rows && columns === size.columns) return;
    const next = { rows, columns };
    setDraft({ names, size: next, position: resized(position, size, next) });
  }, [blank, size]);

  /** @param {string[]} items */
  function recordOf(items) {
    const players = names.map((name, at) => name.trim() || t("start.player", { number: at + 1 }));
    return recordHeaders("neko", players, { ...form.rules, position: items.join("; ") }) + boxText;
  }
  const finalRecord = (/** @type {NekoPosition} */ last) => `${recordOf(finalItems(last))}\nend\n`;

  async function score() {
    const scored = await scoreWithTieBreaks(position, (at) => post("/api/check", finalRecord(at)));
    if (scored) setTally({ game: scored.game, record: finalRecord(scored.position) });
  }
  function clear() {
    edit({ ...draft, position: startingPosition(size, names.length) });
    setClearings(clearings + 1);
  }
  /** The draft has done its work once a table holds it. @param {string} record */
  async function open(record) {
    await openTable(record);
    clear();
  }
  /** @param {string[]} next */
  function setNames(next) {
    const change = next.length === names.length ? setDraft : edit;
    change({ size, names: next, position: seated(position, next.length) });
  }

  if (tally)
    return h(NekoTally, {
      game: tally.game,
      onKeep: () => open(tally.record),
      onBack: () => setTally(null),
    });
  const editing = {
    position,
    onChange: (/** @type {NekoPosition} */ next) => edit({ ...draft, position: next }),
  };
  // The kind of a cat changes no score, but a box that counts its cats must be obeyed.
  const kinds = blank && (inPlay || !blank.anyKind) ? blank.kinds : ["calico"];
  const onClick = () => run(inPlay ? () => open(recordOf(allItems(position))) : score);
  return h(
    Frame,
    {
      top: [
        gameChoice,
        h(Stepper, {
          label: t("editor.players"),
          value: names.length,
          min: 2,
          max: Math.max(8, names.length),
          onChange: (length) => setNames(Array.from({ length }, (_, at) => names[at] ?? "")),
        }),
      ],
      board: h(NekoEditor, { key: clearings, ...editing, size, kinds, problem }),
      problem,
      bar: [
        h(EditButtons, { undo, onClear: clear }),
        h(
          Button,
          { kind: "primary", disabled: busy, onClick },
          t(inPlay ? "editor.playOn" : "editor.score"),
        ),
      ],
    },
    h(NekoCounts, { ...editing, names, inPlay }),
    h(
      NamesAndRules,
      { hint: t(`editor.touching.${form.rules.touching || "joins"}`) },
      h(Players, { game: "neko", names, onChange: setNames }),
      h(NekoRules, form),
    ),
  );
}
