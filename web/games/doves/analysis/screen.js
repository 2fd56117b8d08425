import { h } from "preact";
import { AnalyseScreen } from "./analyse.js";
import { PuzzleScreen } from "./puzzles.js";
import { ReviewScreen } from "./review.js";

export const areas = ["start", "table"];

/** @param {{params: Record<string, string>}} props */
export function Screen({ params }) {
  if (params.route === "review") return h(ReviewScreen, { key: params.id, id: params.id });
  return params.route === "puzzles" ? h(PuzzleScreen, null) : h(AnalyseScreen, { params });
}
