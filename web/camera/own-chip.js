import { h } from "preact";
import { useState } from "preact/hooks";
import { forLesson } from "./pieces.js";

/**
 * The owner's photo of a piece, or the children where it has not been taught.
 * @param {{game: string, box: string, piece: string,
 *   children?: import("preact").ComponentChildren}} props
 */
export function OwnChip({ game, box, piece, children }) {
  const src = forLesson("/api/lessons/piece", { game, box, name: piece });
  const [missing, setMissing] = useState("");
  if (missing === src) return children;
  return h("img", { class: "camera-own", src, alt: "", onError: () => setMissing(src) });
}
