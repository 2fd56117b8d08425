import { h } from "preact";
import { t } from "../app/i18n.js";
import { Select } from "../ui/controls.js";

/** @import { Source } from "../api/schema.js" */

/**
 * The two of a table's sources that give a face each, the first one first.
 * @param {Source[]} held
 */
export function pairOf(held) {
  return held
    .flatMap((first) =>
      held.filter(({ id }) => id === first.before).map((second) => [first, second]),
    )
    .at(0);
}

/**
 * Which face of a source's throws is the first of a roll.
 * @param {Source} source
 * @param {Source[]} held
 */
export function orderOf(source, held) {
  if (held.some(({ id }) => id === source.before)) return t("dice.order.first");
  if (held.some(({ before }) => before === source.id)) return t("dice.order.second");
  if (!throwsTwo(source)) return t("dice.order.twice");
  if (source.kind === "camera") return t(source.swapped ? "dice.order.right" : "dice.order.left");
  return t(source.swapped ? "dice.order.later" : "dice.order.earlier");
}

/** @param {Source} source */
export function throwsTwo(source) {
  return source.kind === "camera" || source.swapped || source.last?.faces.length === 2;
}

/**
 * Lets two sources of one face each make a roll together.
 * @param {{held: Source[], onOrder: (order: {source: string, before?: string}) => void}} props
 */
export function PairChooser({ held, onOrder }) {
  const single = held.filter((source) => !throwsTwo(source));
  const pair = pairOf(held);
  if (single.length < 2 && !pair) return null;
  const dice = [...new Set([...single, ...(pair ?? [])])];
  const options = dice.flatMap((first) =>
    dice
      .filter((second) => second !== first)
      .map((second) => ({
        value: JSON.stringify([first.id, second.id]),
        label: t("dice.pair.of", { first: first.name, second: second.name }),
      })),
  );
  return h(Select, {
    label: t("dice.pair"),
    value: pair ? JSON.stringify(pair.map(({ id }) => id)) : "",
    options: [{ value: "", label: t("dice.pair.none") }, ...options],
    onChange: (value) => {
      const [source, before] = value ? JSON.parse(value) : [pair?.[0].id];
      onOrder({ source, before });
    },
  });
}
