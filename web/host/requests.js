import { get, request } from "../api/client.js";
import { useLoad } from "../ui/hooks.js";
import { hostToken, withPin } from "../ui/pin.js";

/**
 * Reads from under /api/host. It never asks for the PIN: the screen does, once the sign-in ends.
 * @param {string} path
 */
export function read(path) {
  return get(`/api/host/${path}`, { pin: hostToken() ?? undefined });
}

/** @param {string} path */
export function useRead(path) {
  return useLoad(() => read(path), [path]);
}

/**
 * @param {string} method
 * @param {string} path under /api/host
 * @param {unknown} [body]
 * @param {number} [timeoutMillis]
 */
export function send(method, path, body, timeoutMillis) {
  return withPin((pin) => request(method, `/api/host/${path}`, body, { pin, timeoutMillis }));
}
