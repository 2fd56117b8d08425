import { useEffect, useState } from "preact/hooks";
import { problemOf } from "./client.js";

const AFTER_FAILURE_MILLIS = 2000;

/**
 * Loads again and again while the page is in view. A wrong PIN ends it, or it would lock the host out.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(data: T) => number} pauseAfter in milliseconds
 * @param {unknown[]} inputs
 */
export function usePoll(load, pauseAfter, inputs) {
  const [data, setData] = useState(/** @type {T | null} */ (null));
  const [error, setError] = useState(/** @type {import("./schema.js").Problem | null} */ (null));
  useEffect(() => {
    let wanted = true;
    let timer = setTimeout(poll);
    async function poll() {
      let pause = AFTER_FAILURE_MILLIS;
      try {
        if (!document.hidden) {
          const loaded = await load();
          if (!wanted) return;
          setData(loaded);
          setError(null);
          pause = pauseAfter(loaded);
        }
      } catch (failure) {
        const problem = problemOf(failure);
        setError(problem);
        if (problem.reason === "wrong-pin") return;
      }
      if (wanted) timer = setTimeout(poll, pause);
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return { data, error, setData };
}
