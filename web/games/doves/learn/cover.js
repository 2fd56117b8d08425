import { h } from "preact";
import { t } from "../../../app/i18n.js";
import { Dove } from "../art.js";

/** @type {import("../../../start/cover.js").Cover} */
export const cover = {
  Scene: () =>
    h(
      "div",
      { class: "learn-town" },
      [..."HTBbam"].map((dove) => h(Dove, { dove })),
    ),
  links: () => [{ label: t("doves-learn.puzzles"), icon: "bulb", href: "#/puzzles" }],
  strengths: ["gentle", "steady", "sharp"],
};
