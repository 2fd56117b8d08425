// The ways in which a live state reaches the page, the best first. For a feed at PATH/live, the
// event stream is PATH/events, and polling asks for PATH.

import { get } from "./client.js";

/**
 * @typedef {object} Receiver
 * @property {(data: any) => void} onData
 * @property {() => void} onBeat a sign of life with no news
 * @property {(error?: unknown) => void} onClose
 *
 * @typedef {object} Transport
 * @property {string} name
 * @property {number} silenceMillis after which an open connection is taken for dead
 * @property {(path: string, receiver: Receiver, signal: AbortSignal) => void | Promise<void>} open
 */

const PING_MILLIS = 3000;
const POLL_MILLIS = 1000;

/** @type {Transport[]} */
export const TRANSPORTS = [
  { name: "socket", silenceMillis: 8000, open: openSocket },
  { name: "stream", silenceMillis: 25_000, open: openStream },
  { name: "polling", silenceMillis: 8000, open: poll },
];

/** @type {Transport["open"]} */
function openSocket(path, { onData, onBeat, onClose }, signal) {
  const socket = new WebSocket(location.origin.replace("http", "ws") + path);
  const ping = () => socket.readyState === WebSocket.OPEN && socket.send("ping");
  const pinging = setInterval(ping, PING_MILLIS);
  socket.onmessage = ({ data }) => (data === "pong" ? onBeat() : onData(JSON.parse(data)));
  socket.onclose = () => onClose();
  signal.addEventListener("abort", () => {
    clearInterval(pinging);
    socket.close();
  });
}

/**
 * Not an EventSource, which hides the comments that show a stream to be alive.
 * @type {Transport["open"]}
 */
async function openStream(path, { onData, onBeat }, signal) {
  // A browser allows a host six requests at once, and the tab in view needs some.
  if (document.hidden) throw new Error("A hidden tab holds no stream");
  const headers = { Accept: "text/event-stream" };
  const response = await fetch(path.replace(/live$/, "events"), { headers, signal });
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ;) {
    const { done, value } = await reader.read();
    if (done || document.hidden) throw new Error(`${response.url} ended`);
    const lines = (unread + value).split("\n");
    unread = lines.pop() ?? "";
    onBeat();
    for (const line of lines) if (line.startsWith("data:")) onData(JSON.parse(line.slice(5)));
  }
}

/** @type {Transport["open"]} */
async function poll(path, { onData }, signal) {
  while (!signal.aborted) {
    onData(await get(path.replace(/\/live$/, "")));
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
  }
}
