import { h } from "preact";

/**
 * Our name for a piece, beside the one that is printed on it.
 * @param {{item: import("./course.js").BoxItem}} props
 */
export function PieceName({ item: { name, japanese } }) {
  return h(
    "span",
    { class: "learn-name" },
    h("b", null, name),
    name !== japanese && [" ", h("span", { lang: "ja" }, japanese)],
  );
}
