// Run in every page of a Phone. Gives taps the time stamps of an unhurried person, so that the tap
// guard decides by what a test says and never by how fast the machine is.
(() => {
  const UNHURRIED_MILLIS = 3_600_000;
  const clock = (window.tapClock = { now: 0, gap: null, x: 0, y: 0, presses: 0, clicks: 0, taken: 0 });
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: clock.now });
  const press = (event) => {
    const unhurried = Math.max(clock.now, performance.now()) + UNHURRIED_MILLIS;
    const now = clock.gap === null ? unhurried : clock.now + clock.gap;
    Object.assign(clock, { now, gap: null, x: event.clientX, y: event.clientY });
    clock.presses++;
    stamp(event);
  };
  const click = (event) => {
    clock.clicks = clock.presses;
    stamp(event);
  };
  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
  // The guard listens on the window, so only what it lets through gets this far.
  document.addEventListener("click", () => clock.taken++, true);
})();

// A stalled machine is no dead connection.
window.feedClock = { now: () => 0 };
