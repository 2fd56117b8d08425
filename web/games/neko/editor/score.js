import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { get, post } from "../../../api/client.js";
import { t } from "../../../app/i18n.js";
import { recall } from "../../../app/memory.js";
import { go } from "../../../app/router.js";
import { useEdits, useSubmission } from "../../../editor/edits.js";
import {
  ClearButton,
  Frame,
  NamesAndRules,
  PhotoButton,
  UndoButton,
  useTableOpener,
} from "../../../editor/frame.js";
import { HouseRules } from "../../../start/house-rules.js";
import { Players } from "../../../start/players.js";
import { Button, Stepper } from "../../../ui/controls.js";
import { useLoad, useRemembered } from "../../../ui/hooks.js";
import { ProblemNotice } from "../../../ui/notices.js";
import { neko } from "../index.js";
import { NekoEditor } from "./board.js";
import { CaughtCats } from "./counts.js";
import { withReading } from "./pieces.js";
import { PlayOn } from "./play-on.js";
import { resized, seated, startingPosition, unseated } from "./position.js";
import { finishedRecord, OF_THE_START, playingRecord } from "./records.js";
import { NekoTally } from "./tally.js";
import { scoreWithTieBreaks } from "./tie-breaks.js";

/** @import { NekoGame, Profile } from "../../../api/schema.js" */
/** @import { Reading } from "../../../editor/draft.js" */
/** @import { ScoreProps } from "../../../editor/frame.js" */
/** @import { NekoPosition } from "./position.js" */

const USUAL_PLAYERS = 4;

/** @param {string} record @returns {Promise<NekoGame>} */
const check = (record) => post("/api/check", record);

/** Waits for the group's box, which gives the board its size and its cats. @param {ScoreProps} props */
export function NekoScore(props) {
  const [boxName, onBox] = useRemembered("box", "");
  const { data, error } = useLoad(async () => {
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
function Board({ params, gameChoice, blank, ...boxes }) {
  const size = { rows: blank.board.rows, columns: blank.board.columns };
  const [rules, setRules] = useRemembered("rules.neko", /** @type {Record<string, string>} */ ({}));
  /** @type {string[]} */
  const usualNames = recall("players.neko", Array(USUAL_PLAYERS).fill(""));
  const [draft, setDraft] = useRemembered("draft.neko.score", {
    names: usualNames,
    size,
    position: startingPosition(size, usualNames.length),
  });
  const { names } = draft;
  const sameSize = draft.size.rows === size.rows && draft.size.columns === size.columns;
  const position = sameSize ? draft.position : resized(draft.position, draft.size, size);
  const { edit, undo } = useEdits(draft, setDraft);
  const { run, busy, problem } = useSubmission([draft, rules, boxes.box]);
  const [tally, setTally] = useState(/** @type {{game: NekoGame, record: string} | null} */ (null));
  const [goingOn, setGoingOn] = useState(/** @type {NekoGame | null} */ (null));
  const [restarts, setRestarts] = useState(0);
  const caught = useRef(/** @type {HTMLElement | null} */ (null));
  const openTable = useTableOpener();
  const here = location.hash.split("?")[0];
  useEffect(() => {
    if (params.view && !tally) go(here, { replace: true });
  }, [params.view]);

  /** @param {NekoPosition} next the names follow its seats */
  const namesFor = (next) => Object.keys(next.seats).map((_, at) => names[at] ?? "");
  /** @param {NekoPosition} next @param {string[]} [newNames] */
  const onChange = (next, newNames = namesFor(next)) =>
    edit({ names: newNames, size, position: next });
  /** @param {NekoPosition} at */
  const groupAt = (at) => ({
    names: namesFor(at).map(
      (name, index) => name.trim() || t("start.player", { number: index + 1 }),
    ),
    rules,
    box: boxes.box?.text ?? "",
  });
  const scoreOf = (/** @type {NekoPosition} */ at) => check(finishedRecord(groupAt(at), at));

  /** There are as many players as the photo has bases. @param {Reading} reading */
  function read(reading) {
    const seen = withReading({ ...position, cells: [] }, reading);
    const last = Math.max(0, ...seen.cells.map(({ base }) => parseInt(base ?? "0")));
    return seated(seen, last < 2 || seen.doubts?.length ? Math.max(last, names.length) : last);
  }
  /** @param {Reading} reading */
  function onRead(reading) {
    onChange(read(reading));
    setRestarts(restarts + 1);
    caught.current?.scrollIntoView({ block: "center" });
  }
  /** @param {Record<string, string>} cells */
  const fingerprint = (cells) =>
    scoreOf(read({ cells, unknown: [] })).then(
      ({ standings }) => standings.map(({ points }) => points).join(),
      () => null,
    );

  async function score() {
    const scored = await scoreWithTieBreaks(position, scoreOf);
    if (!scored) return;
    setTally({ game: scored.game, record: finishedRecord(groupAt(position), scored.position) });
    go(`${here}?view=result`);
  }
  const uncounted = { ...position, deck: null };
  const playOn = async () =>
    setGoingOn(await check(playingRecord(groupAt(position), uncounted, true)));
  function clear() {
    onChange(startingPosition(size, names.length));
    setRestarts(restarts + 1);
  }
  /** The draft has done its work once a table holds it. @param {string} record */
  async function open(record) {
    await openTable(record);
    clear();
  }

  if (tally && params.view) {
    return h(NekoTally, {
      game: tally.game,
      onKeep: () => open(tally.record),
      onBack: () => history.back(),
    });
  }
  const players = neko.seats(names.length).map((seat, at) => ({ seat, name: names[at] }));
  const editing = {
    position,
    players,
    onChange: (/** @type {NekoPosition} */ next) => onChange(next),
  };
  const faults = problem?.faults?.flatMap(({ cells }) => cells ?? []) ?? [];
  return h(
    Frame,
    {
      top: [
        gameChoice,
        h(
          "div",
          { class: "spread" },
          h(PhotoButton, { game: "neko", box: boxes.box?.name ?? "", onRead, score: fingerprint }),
          h("div", { class: "row" }, h(UndoButton, { undo }), h(ClearButton, { onClick: clear })),
        ),
        h(Stepper, {
          label: t("editor.players"),
          value: names.length,
          min: 2,
          max: Math.max(8, names.length),
          onChange: (count) => onChange(seated(position, count)),
        }),
      ],
      board: h(NekoEditor, { key: restarts, ...editing, size, kinds: blank.kinds, faults }),
      problem,
      bar: [
        h(Button, { disabled: busy, onClick: () => run(playOn) }, t("editor.playOn")),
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
    h(
      NamesAndRules,
      { hint: t(`neko.touching.${rules.touching || blank.rules.touching}`) },
      h(Players, {
        game: "neko",
        names,
        onChange: (next) =>
          setDraft({ names: next, size, position: seated(position, next.length) }),
        onRemove: (index) =>
          onChange(
            unseated(position, index),
            names.filter((_, at) => at !== index),
          ),
      }),
      h(HouseRules, { game: "neko", rules, onChange: setRules, except: OF_THE_START, ...boxes }),
    ),
    goingOn &&
      h(PlayOn, {
        group: groupAt(position),
        game: goingOn,
        onOpen: open,
        onClose: () => setGoingOn(null),
      }),
  );
}
