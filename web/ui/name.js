import { h } from "preact";

/**
 * A person's name on its own. A long one wraps, and a right-to-left one keeps its place.
 * @param {{name: string}} props
 */
export function Name({ name }) {
  return h("bdi", { class: "name", title: name }, name);
}
