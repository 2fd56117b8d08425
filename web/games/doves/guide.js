import { h } from "preact";
import { t } from "../../app/i18n.js";
import { Dove, DOVE_LETTERS } from "./art.js";
import { doveName } from "./notation.js";

/** @param {{dove: string, inHand?: boolean}} props */
export function HowItMoves({ dove, inHand }) {
  const moves = t(`doves.moves.${dove.toUpperCase()}`);
  return h("p", { class: "hint" }, inHand ? t("doves.howToPut", { moves }) : moves);
}

export function DoveGuide() {
  return h(
    "details",
    { class: "card dove-guide" },
    h("summary", null, t("doves.guide")),
    h(
      "ul",
      { class: "plain stack" },
      DOVE_LETTERS.map((dove) =>
        h(
          "li",
          null,
          h(Dove, { dove }),
          h("div", null, h("b", null, doveName(dove)), h(HowItMoves, { dove })),
        ),
      ),
    ),
  );
}
