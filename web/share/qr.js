import { h } from "preact";
import { post } from "../api/client.js";
import { useLoad } from "../ui/hooks.js";

const QUIET_ZONE = 4;

/** @param {{text: string, label: string}} props */
export function QrCode({ text, label }) {
  const { data } = useLoad(async () => ({ text, ...(await post("/api/qr", { text })) }), [text]);
  // The code for the link before may grant more than this one.
  if (data?.text !== text) return h("div", { class: "share-qr qr" });
  /** @type {string[]} */
  const rows = data.rows;
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  return h(
    "svg",
    {
      class: "share-qr qr",
      role: "img",
      "aria-label": label,
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
    },
    h("path", { d: runs.join("") }),
  );
}
