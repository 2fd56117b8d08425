// A seat's phone can say that its turn has come.

import { h } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../app/i18n.js";
import { recall } from "../app/memory.js";
import { Button } from "../ui/controls.js";
import { useRemembered } from "../ui/hooks.js";

/** @import { Table } from "./session.js" */

const NOTES_HERTZ = [880, 1319];
const BUZZ_MILLIS = [120, 80, 120];

/** @type {AudioContext | undefined} */
let sound;

/** A browser lets sound begin only from a tap, so each tap keeps it ready. */
function prepare() {
  if (!recall("chime", false)) return;
  sound ??= new AudioContext();
  sound.resume();
}

function chime() {
  if (!recall("chime", false) || !sound) return;
  navigator.vibrate?.(BUZZ_MILLIS);
  for (const [index, frequency] of NOTES_HERTZ.entries()) {
    const at = sound.currentTime + index * 0.14;
    const note = new OscillatorNode(sound, { frequency });
    const loudness = new GainNode(sound, { gain: 0 });
    loudness.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + 0.6);
    note.connect(loudness).connect(sound.destination);
    note.start(at);
    note.stop(at + 0.6);
  }
}

/** @param {Table} table */
export function useChime({ role, state: { turn } }) {
  const before = useRef(turn);
  useEffect(() => {
    addEventListener("click", prepare);
    return () => removeEventListener("click", prepare);
  }, []);
  useEffect(() => {
    if (turn && turn === role && turn !== before.current) chime();
    before.current = turn;
  }, [turn]);
}

/** @param {{table: Table}} props */
export function ChimeButton({ table: { role, state } }) {
  const [on, setOn] = useRemembered("chime", false);
  if (state.status === "finished" || !state.players.some(({ seat }) => seat === role)) return null;
  function onClick() {
    setOn(!on);
    prepare();
    chime();
  }
  return h(Button, { icon: "star", "aria-pressed": on, onClick }, t("table.chime"));
}
