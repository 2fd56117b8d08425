import { useEffect, useState } from "preact/hooks";
import { Feed } from "./feed.js";
import { TRANSPORTS } from "./transports.js";

/**
 * Follows a feed until it is closed, and starts afresh whenever the phone wakes.
 * @param {string} path of its socket
 * @param {import("./feed.js").Listener} listener
 */
export function follow(path, listener) {
  const feed = new Feed(TRANSPORTS, path, listener);
  const { signal } = feed;
  // A phone that slept holds connections that look open and are dead: only a new one is trusted.
  const wake = () => document.hidden || feed.reconnect();
  document.addEventListener("visibilitychange", wake, { signal });
  document.addEventListener("resume", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", wake, { signal });
  return feed;
}

/**
 * The latest message of a feed; null until the first.
 * @param {string} path
 * @returns {{data: any, connected: boolean}}
 */
export function useLive(path) {
  const [latest, setLatest] = useState({ data: null, connected: false });
  useEffect(() => {
    const feed = follow(path, {
      onMessage: (data) => setLatest({ data, connected: true }),
      onLost: () => setLatest(({ data }) => ({ data, connected: false })),
    });
    return () => feed.close();
  }, [path]);
  return latest;
}
