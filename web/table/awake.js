import { useEffect } from "preact/hooks";

/**
 * Keeps the display on for as long as the component is shown.
 * @param {boolean} [wanted]
 */
export function useAwake(wanted = true) {
  useEffect(() => {
    if (!wanted) return undefined;
    const leaving = new AbortController();
    const { signal } = leaving;
    const hold = "wakeLock" in navigator ? wakeLock(signal) : silentVideo(signal);
    // The browser lets go whenever the page is hidden, and may start only from a tap.
    const again = () => document.hidden || hold().catch(() => {});
    document.addEventListener("visibilitychange", again, { signal });
    addEventListener("click", again, { signal, capture: true });
    again();
    return () => leaving.abort();
  }, [wanted]);
}

/** @param {AbortSignal} signal */
function wakeLock(signal) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  signal.addEventListener("abort", () => lock?.release());
  return async () => {
    if (lock && !lock.released) return;
    lock = await navigator.wakeLock.request("screen");
    if (signal.aborted) await lock.release();
  };
}

/**
 * A page on plain HTTP has no wake lock, but a playing video holds the display. Chromium counts a
 * muted stream of any size that is in view. WebKit counts only one with sound, even if it is silence.
 * @param {AbortSignal} signal
 */
function silentVideo(signal) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const sound = navigator.vendor.startsWith("Apple") ? new AudioContext() : null;
  if (sound) stream.addTrack(sound.createMediaStreamDestination().stream.getAudioTracks()[0]);
  const video = document.createElement("video");
  Object.assign(video, { srcObject: stream, muted: !sound, playsInline: true, ariaHidden: "true" });
  video.style.cssText = "position:fixed;top:0;width:2px;opacity:.01;pointer-events:none";
  document.body.append(video);
  signal.addEventListener("abort", () => {
    stream.getTracks().forEach((track) => track.stop());
    sound?.close();
    video.remove();
  });
  return async () => {
    if (!video.paused && video.readyState > 0) return;
    pen?.fillRect(0, 0, 2, 2);
    await Promise.all([sound?.resume(), video.play()]);
  };
}
