import { useEffect, useState } from "preact/hooks";
import { get } from "../api/client.js";

const LOOK_AGAIN_MILLIS = 3000;

/**
 * The host's addresses on the local network, kept current; null until they are known.
 * The one that this phone uses comes first, since it is known to work, and the .local name,
 * which some phones cannot look up, comes last.
 */
export function useOrigins() {
  const [origins, setOrigins] = useState(/** @type {string[] | null} */ (null));
  useEffect(() => {
    async function look() {
      /** @type {import("../api/schema.js").Host | null} */
      const host = await get("/api/host").catch(() => null);
      const isOwn = (/** @type {string} */ origin) => Number(origin === location.origin);
      if (!host) return;
      const numeric = host.origins.sort((a, b) => isOwn(b) - isOwn(a));
      setOrigins(host.localOrigin ? [...numeric, host.localOrigin] : numeric);
    }
    look();
    const timer = setInterval(look, LOOK_AGAIN_MILLIS);
    return () => clearInterval(timer);
  }, []);
  return origins;
}

/** @param {string} origin @param {string} id @param {string | null} token null: to watch */
export const tableLink = (origin, id, token) =>
  `${origin}/#/t/${id}${token ? `?${new URLSearchParams({ token })}` : ""}`;

/** Asks "Who are you?" first. @param {string} origin @param {string} id @param {string} token */
export const invitationLink = (origin, id, token) =>
  `${origin}/#/join/${id}?${new URLSearchParams({ token })}`;

/** Whether only the host itself can open it. @param {string} origin */
export const isLoopback = (origin) => /^http:\/\/(127\.|\[(0:)+1\])/.test(origin);
