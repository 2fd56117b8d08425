import { useEffect, useState } from "preact/hooks";
import { problemOf } from "../api/client.js";
import { RETRY_MILLIS, Unreachable } from "../app/areas.js";
import { recall, remember } from "../app/memory.js";

/** @import { Problem } from "../api/schema.js" */

/**
 * Loads now, and again when an input changes. The old data stays until the new has come. While
 * the host cannot be reached, it keeps trying.
 * @template T
 * @param {() => Promise<T> | T} load
 * @param {unknown[]} inputs
 * @returns {{data: T | null, error: Problem | null, reload: () => void}}
 */
export function useLoad(load, inputs) {
  const [round, setRound] = useState(0);
  const [outcome, setOutcome] = useState(
    /** @type {{data: T | null, error: Problem | null}} */ ({ data: null, error: null }),
  );
  const reload = () => setRound((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    Promise.resolve(load()).then(
      (data) => wanted && setOutcome({ data, error: null }),
      (failure) => {
        if (!wanted) return;
        const error = failure instanceof Unreachable ? failure.problem : problemOf(failure);
        setOutcome({ data: null, error });
        if (error.reason === "unreachable") timer = setTimeout(reload, RETRY_MILLIS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, round]);
  return { ...outcome, reload };
}

/** For a button that sends something: `run` keeps whether it is under way and why it failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(/** @type {Problem | null} */ (null));
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    setBusy(true);
    setError(null);
    await action().catch((failure) => setError(problemOf(failure)));
    setBusy(false);
  }
  return { run, busy, error };
}

/**
 * State that this phone keeps between visits.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useRemembered(name, initial) {
  const [value, setValue] = useState(() => recall(name, initial));
  return [
    value,
    (next) => {
      remember(name, next);
      setValue(next);
    },
  ];
}
