/**
 * The text of the QR code with which a phone's camera joins a network.
 * @param {{name: string, password: string}} network with no password, an open one
 */
export function wifiCode({ name, password }) {
  const escaped = (/** @type {string} */ text) => text.replace(/[\\;,:"]/g, "\\$&");
  return password
    ? `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`
    : `WIFI:T:nopass;S:${escaped(name)};;`;
}
