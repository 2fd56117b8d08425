import { h } from "preact";
import { useEffect } from "preact/hooks";
import { recall, remember } from "../app/memory.js";
import { Icon } from "../ui/icons.js";

/**
 * The first tip that this phone has not shown at an earlier move.
 * @param {object} props
 * @param {import("./session.js").Table} props.table
 * @param {string[]} props.names the tips that matter now, the most pressing first
 * @param {(name: string) => string} props.say
 */
export function Tip({ table, names, say }) {
  const memory = `tips.${table.state.game}`;
  const place = `${table.id} ${table.state.moveCount}`;
  /** @type {Record<string, string>} where each was shown */
  const shown = recall(memory, {});
  const name = names.find((each) => (shown[each] ?? place) === place);
  useEffect(() => {
    if (name) remember(memory, { ...shown, [name]: place });
  }, [name]);
  if (!name) return null;
  return h("p", { class: "table-tip", "data-tip": name }, h(Icon, { name: "bulb" }), say(name));
}
