import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../app/i18n.js";
import { Button, Toggle } from "../../../ui/controls.js";
import { useAction } from "../../../ui/hooks.js";
import { ProblemNotice } from "../../../ui/notices.js";
import { Sheet } from "../../../ui/sheet.js";
import { CaughtCats, HandsAndTurn } from "./counts.js";
import { positionOf } from "./position.js";
import { playingRecord } from "./records.js";

/**
 * Asks what the board does not show, and opens the table.
 * @param {object} props
 * @param {import("./records.js").Group} props.group
 * @param {import("../../../api/schema.js").NekoGame} props.game the board, with the counts that it suggests
 * @param {(record: string) => Promise<void>} props.onOpen
 * @param {() => void} props.onClose
 */
export function PlayOn({ group, game, onOpen, onClose }) {
  const [position, onChange] = useState(() => positionOf(game));
  const [counted, setCounted] = useState(false);
  const { run, busy, error } = useAction();
  const shown = counted ? position : { ...position, deck: null };
  const players = game.players;
  const onClick = () => run(() => onOpen(playingRecord(group, shown)));
  return h(
    Sheet,
    { title: t("editor.playOn"), onClose },
    h(HandsAndTurn, {
      position: shown,
      players,
      onChange: (next) => onChange({ ...next, deck: next.deck ?? position.deck }),
    }),
    h(Toggle, { label: t("neko.weCounted"), value: counted, onChange: setCounted }),
    players.some(({ cats }) => cats > 0) &&
      h(
        "details",
        null,
        h("summary", null, t("neko.caught")),
        h(CaughtCats, { position, onChange, players, marks: true }),
      ),
    h(ProblemNotice, { problem: error, withoutLine: true }),
    h(Button, { kind: "primary", disabled: busy, onClick }, t("app.continue")),
  );
}
