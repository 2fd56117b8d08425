import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { get, post } from "../../../api/client.js";
import { t } from "../../../app/i18n.js";
import { go } from "../../../app/router.js";
import { useSubmission } from "../../../editor/edits.js";
import {
  addressOf,
  Frame,
  NamesAndRules,
  PhotoButton,
  TopRow,
  useTableOpener,
} from "../../../editor/frame.js";
import { HouseRules } from "../../../start/house-rules.js";
import { Players } from "../../../start/players.js";
import { Button, Stepper } from "../../../ui/controls.js";
import { useLoad, useRemembered } from "../../../ui/hooks.js";
import { ProblemNotice } from "../../../ui/notices.js";
import { neko } from "../index.js";
import { NekoEditor } from "./board.js";
import { useCopy } from "./copy.js";
import { CaughtCats } from "./counts.js";
import { PlayOn } from "./play-on.js";
import { seated } from "./position.js";
import { finishedRecord, OF_THE_START, playingRecord } from "./records.js";
import { NekoTally } from "./tally.js";
import { scoreWithTieBreaks } from "./tie-breaks.js";

/** @import { NekoGame, Profile } from "../../../api/schema.js" */
/** @import { Reading } from "../../../editor/draft.js" */
/** @import { ScoreProps } from "../../../editor/frame.js" */
/** @import { NekoPosition } from "./position.js" */

/** @param {string} record @returns {Promise<NekoGame>} */
const check = (record) => post("/api/check", record);

/** Waits for the box, which gives the board its size and its cats. @param {ScoreProps} props */
export function NekoScore(props) {
  const [boxName, onBox] = useRemembered("box", "");
  const { data, error } = useLoad(async () => {
    if (props.table) return { profiles: [], blank: /** @type {NekoGame} */ (props.table) };
    /** @type {{profiles: Profile[]}} */
    const { profiles } = await get("/api/profiles");
    const box = profiles.find(({ name }) => name === boxName);
    return { profiles, box, blank: await check(`game: neko\nplayers: a, b\n${box?.text ?? ""}`) };
  }, [boxName]);
  return data ? h(Board, { ...props, ...data, onBox }) : h(ProblemNotice, { problem: error });
}

/**
 * @param {ScoreProps & {profiles: Profile[], box?: Profile, blank: NekoGame,
 *   onBox: (name: string) => void}} props
 */
function Board({ params, gameChoice, table, blank, ...boxes }) {
  const size = { rows: blank.board.rows, columns: blank.board.columns };
  const copy = useCopy(size, boxes.box?.text ?? "", table);
  const { names, position, rules } = copy;
  const group = copy.groupAt(position);
  const { run, busy, problem } = useSubmission([copy.draft, rules, boxes.box]);
  const [tally, setTally] = useState(/** @type {{game: NekoGame, record: string} | null} */ (null));
  const [goingOn, setGoingOn] = useState(/** @type {NekoGame | null} */ (null));
  const caught = useRef(/** @type {HTMLElement | null} */ (null));
  const openTable = useTableOpener();
  useEffect(() => {
    if (!params.view) setTally(null);
    else if (!tally) go(addressOf(null), { replace: true });
  }, [params.view]);

  const scoreOf = (/** @type {NekoPosition} */ at) => check(finishedRecord(copy.groupAt(at), at));

  /** @param {Reading} reading */
  function onRead(reading) {
    copy.restart(copy.read(reading));
    caught.current?.scrollIntoView({ block: "center" });
  }
  /** Equal for two readings that score the same. @param {Reading["cells"]} cells */
  const fingerprint = (cells) =>
    scoreOf(copy.read({ cells, unknown: [] })).then(
      ({ standings }) => standings.map(({ points }) => points).join(),
      () => null,
    );

  async function score() {
    const scored = await scoreWithTieBreaks(position, scoreOf);
    if (!scored) return;
    setTally({ game: scored.game, record: finishedRecord(group, scored.position) });
    go(addressOf("result"));
  }
  async function playOn() {
    setGoingOn(await check(playingRecord(group, { ...position, deck: null }, true)));
  }
  /** The copy has done its work once a table holds it. @param {string} record */
  async function open(record) {
    await openTable(record);
    copy.restart();
  }

  if (tally && params.view) {
    const onKeep = () => open(tally.record);
    return h(NekoTally, { ...tally, table, onKeep, onBack: () => history.back() });
  }
  const players = neko.seats(names.length).map((seat, at) => ({ seat, name: names[at] }));
  const editing = { position, players, onChange: copy.change };
  const faults = problem?.faults?.flatMap(({ cells }) => cells ?? []) ?? [];
  const photo = { game: "neko", box: blank.rules["box-name"] ?? "", onRead, score: fingerprint };
  return h(
    Frame,
    {
      top: [
        gameChoice,
        h(TopRow, { undo: copy.undo, onClear: () => copy.restart() }, h(PhotoButton, photo)),
        !table &&
          h(Stepper, {
            label: t("editor.players"),
            value: names.length,
            min: 2,
            max: Math.max(8, names.length),
            onChange: (count) => copy.change(seated(position, count)),
          }),
      ],
      board: h(NekoEditor, { key: copy.restarts, ...editing, size, kinds: blank.kinds, faults }),
      problem,
      bar: [
        !table && h(Button, { disabled: busy, onClick: () => run(playOn) }, t("editor.playOn")),
        h(
          Button,
          { kind: "primary", disabled: busy, onClick: () => run(score) },
          t("editor.score"),
        ),
      ],
    },
    h(
      "section",
      { class: "card stack", ref: caught },
      h("h2", null, t("neko.caught")),
      h(CaughtCats, editing),
    ),
    !table &&
      h(
        NamesAndRules,
        { hint: t(`neko.touching.${rules.touching || blank.rules.touching}`) },
        h(Players, { game: "neko", names, onChange: copy.rename, onRemove: copy.remove }),
        h(HouseRules, {
          game: "neko",
          rules,
          onChange: copy.setRules,
          except: OF_THE_START,
          ...boxes,
        }),
      ),
    goingOn && h(PlayOn, { group, game: goingOn, onOpen: open, onClose: () => setGoingOn(null) }),
  );
}
