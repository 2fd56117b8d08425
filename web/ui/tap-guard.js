// Drops the taps that nobody meant:
// - the second half of a double tap, whatever has come under the finger since the first;
// - a tap on a spot whose control has just been replaced: by another phone's move, or by the late
//   answer to a tap on that same spot.
// A quick tap somewhere else is always taken. So is one on the same, unmoved control inside an
// element with `data-repeat`, such as a stepper.

const DOUBLE_TAP_MILLIS = 500;
const DOUBLE_TAP_PIXELS = 32;
/** Nobody can see a new control and hit it sooner than this. */
const REACTION_MILLIS = 300;
/** What changes this soon after the user's own input is what they expect. */
const OWN_CHANGE_MILLIS = 1000;
const CONTROLS = "button, a[href], input, select, textarea, summary, label, .tappable .cell";
const REPEATABLE = "[data-repeat], textarea, input:not([type=checkbox], [type=radio])";

/** @typedef {{box: DOMRect, text: string}} Place */
/** @typedef {Map<Element, Place>} Places */
/** @typedef {{x: number, y: number, at: number, control: Element | null, places: Places}} Tap */

export function guardTaps() {
  /** @type {Tap | null} */
  let press = null;
  /** @type {Tap | null} */
  let last = null;
  let unmeant = false;
  const replacedAt = watchReplacements();

  /** @param {PointerEvent} event */
  function onPress({ x, y, timeStamp, target }) {
    const control = target instanceof Element ? target.closest(CONTROLS) : null;
    press = { x, y, at: timeStamp, control, places: placesOfControls() };
    const again = last && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS ? last : null;
    unmeant = (again !== null && isDouble(again, press)) || replacedAt(press, again !== null);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!press || !event.isTrusted) return;
    if (unmeant) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { ...press, at: event.timeStamp };
    }
    press = null;
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  // A field takes the focus, and a select opens, before any click.
  addEventListener("mousedown", (event) => press && unmeant && event.preventDefault(), true);
  for (const type of ["keydown", "pointercancel"]) {
    addEventListener(type, () => (press = null), true);
  }
}

/**
 * For two taps on about the same spot.
 * @param {Tap} first
 * @param {Tap} second
 */
function isDouble(first, second) {
  if (second.at - first.at >= DOUBLE_TAP_MILLIS) return false;
  const { control } = second;
  if (!control || !isSame(first.places.get(control), second.places.get(control))) return true;
  if (control === first.control) return !control.closest(REPEATABLE);
  // A neighbour that was there all along, unless the first control covered it.
  const covering = first.control && first.places.get(first.control);
  return Boolean(covering && contains(covering.box, second));
}

/**
 * @returns {(tap: Tap, again: boolean) => boolean} whether another control was under the tap a
 *   moment ago. What the user's own input changed counts only when they tap the same spot `again`.
 */
function watchReplacements() {
  /** @type {Places} */
  let places = new Map();
  /** @type {{control: Element, place: Place, at: number, own: boolean}[]} */
  let gone = [];
  let inputAt = 0;
  let frame = 0;

  function compare() {
    const at = performance.now();
    const now = placesOfControls();
    gone = gone.filter((each) => at - each.at < REACTION_MILLIS);
    const own = at - inputAt < OWN_CHANGE_MILLIS;
    for (const [control, place] of places) {
      if (!isSame(place, now.get(control))) gone.push({ control, place, at, own });
    }
    places = now;
  }

  function compareSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(compare);
  }

  function onInput() {
    inputAt = performance.now();
    compareSoon();
  }

  function onShift() {
    places = new Map();
    compareSoon();
  }

  new MutationObserver(compareSoon).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  for (const type of ["click", "keydown", "hashchange"]) addEventListener(type, onInput, true);
  // These move controls without a change to the page, so the places are taken afresh.
  for (const type of ["scroll", "resize", "animationend"]) {
    addEventListener(type, onShift, { capture: true, passive: true });
  }
  return (tap, again) =>
    gone.some(
      ({ control, place, at, own }) =>
        (again || !own) &&
        tap.at - at < REACTION_MILLIS &&
        contains(place.box, tap) &&
        (control !== tap.control || place.text !== tap.places.get(control)?.text),
    );
}

/** @returns {Places} of the controls that can be tapped */
function placesOfControls() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return new Map(
    Array.from(top.querySelectorAll(CONTROLS), (control) => [
      control,
      // A redraw can reuse an element for another button. A counter stays the same control.
      { box: control.getBoundingClientRect(), text: control.textContent.replace(/\d/g, "") },
    ]),
  );
}

/**
 * @param {Place | undefined} one
 * @param {Place | undefined} other
 */
function isSame(one, other) {
  if (!one || !other || one.text !== other.text) return false;
  return Math.hypot(one.box.x - other.box.x, one.box.y - other.box.y) < 4;
}

/**
 * @param {DOMRect} box
 * @param {{x: number, y: number}} point
 */
function contains({ left, right, top, bottom }, { x, y }) {
  return left <= x && x < right && top <= y && y < bottom;
}
