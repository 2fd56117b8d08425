import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../api/client.js";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";

/** A host that has just come back answers a poll a moment before the socket is tried again. */
const PATIENCE_MILLIS = 5000;

/**
 * For a phone whose socket fails: some can open one only to a name.
 * @param {{table: import("./session.js").Table}} props
 */
export function LocalAddress({ table: { id, token } }) {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(true), PATIENCE_MILLIS);
    return () => clearTimeout(timer);
  }, []);
  const origin = useLoad(() => (lasting ? get("/api/host") : null), [lasting]).data?.localOrigin;
  if (!origin || origin === location.origin) return null;
  const href = `${origin}/#/t/${id}${token ? `?token=${token}` : ""}`;
  return h(
    "div",
    { class: "card stack table-local" },
    h("p", { class: "hint" }, t("table.slowLink")),
    h(Button, { href }, t("table.openAt", { address: new URL(origin).hostname })),
  );
}
