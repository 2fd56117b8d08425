// Where the user was on a screen, so that Back returns there. The start page begins afresh.

import { useLayoutEffect, useState } from "preact/hooks";

/** @type {Map<string, any>} */
const places = new Map();

export function forgetPlaces() {
  places.clear();
}

/**
 * State that outlives its screen.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function usePlace(name, initial) {
  const [, redraw] = useState({});
  return [
    places.has(name) ? places.get(name) : initial,
    (value) => {
      places.set(name, value);
      redraw({});
    },
  ];
}

/**
 * For the component that draws the Page, which must be as tall at once as when it was left.
 * @param {string} name
 */
export function useScrollPlace(name) {
  useLayoutEffect(() => {
    scrollTo(0, places.get(`${name} scroll`) ?? 0);
    const { hash } = location;
    const keep = () => location.hash === hash && places.set(`${name} scroll`, scrollY);
    // A click may leave the screen before the scroll that came just before it is reported.
    for (const type of ["scroll", "click"]) addEventListener(type, keep, true);
    return () => ["scroll", "click"].forEach((type) => removeEventListener(type, keep, true));
  }, []);
}
