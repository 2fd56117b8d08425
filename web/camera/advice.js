import { h } from "preact";
import { said } from "../app/i18n.js";
import { Notice } from "../ui/notices.js";

/**
 * What would make the picture easier to read.
 * @param {{sighting: import("../api/schema.js").BoardSighting | null}} props
 */
export function Advice({ sighting }) {
  return sighting?.advice.map((text) => h(Notice, { tone: "warning" }, said(text)));
}
