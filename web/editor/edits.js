import { useState } from "preact/hooks";
import { useAction, useRemembered } from "../ui/hooks.js";

const STEPS_KEPT = 100;

/**
 * Edits that can be taken back.
 * @template T
 * @param {T} value
 * @param {(value: T) => void} setValue
 */
export function useEdits(value, setValue) {
  const [earlier, setEarlier] = useState(/** @type {T[]} */ ([]));
  return {
    /** @param {T} next */
    edit(next) {
      setEarlier([value, ...earlier].slice(0, STEPS_KEPT));
      setValue(next);
    },
    undo: earlier.length
      ? () => {
          setValue(earlier[0]);
          setEarlier(earlier.slice(1));
        }
      : null,
  };
}

/**
 * Like `useAction`, but the answer or the problem goes as soon as what it was about is edited.
 * @param {unknown[]} inputs
 */
export function useSubmission(inputs) {
  const { run, busy, error } = useAction();
  const [sent, setSent] = useState({ inputs, answer: /** @type {any} */ (undefined) });
  const current = inputs.every((input, index) => input === sent.inputs[index]);
  return {
    busy,
    problem: current ? error : null,
    answer: current ? sent.answer : undefined,
    /** @param {() => Promise<unknown>} action */
    run(action) {
      setSent({ inputs, answer: undefined });
      run(async () => setSent({ inputs, answer: await action() }));
    },
  };
}

/**
 * What the phone remembers between visits, unless a table gives it.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @param {T | null} given
 * @returns {[T, (value: T) => void]}
 */
export function useGivenOrRemembered(name, initial, given) {
  const remembered = useRemembered(name, initial);
  const own = useState(given ?? initial);
  return given ? own : remembered;
}
