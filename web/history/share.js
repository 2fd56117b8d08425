import { h } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../app/i18n.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { ExportLink } from "./exports.js";
import { pictureOf } from "./picture.js";

/**
 * A game as a picture, and as files. A page on plain HTTP cannot open the phone's share sheet, but
 * holding a picture does.
 * @param {{state: import("../api/schema.js").TableState}} props
 */
export function ShareGame({ state }) {
  const { id } = state;
  const finished = state.status === "finished";
  const name = `nekohato-${id}`;
  const { data: picture, error } = useLoad(
    async () => (finished ? URL.createObjectURL(await pictureOf(state)) : null),
    [state.revision],
  );
  useEffect(() => () => picture && URL.revokeObjectURL(picture), [picture]);
  return [
    finished && [
      h(
        "div",
        { class: "history-preview" },
        picture && h("img", { src: picture, alt: t("history.finalBoard") }),
      ),
      h("p", { class: "hint" }, t("history.holdPicture")),
    ],
    h(ProblemNotice, { problem: error }),
    h(
      "div",
      { class: "history-buttons" },
      finished &&
        h(
          Button,
          {
            kind: "primary",
            icon: "download",
            href: picture,
            disabled: !picture,
            download: `${name}.png`,
          },
          t("history.export.picture"),
        ),
      h(
        Button,
        { icon: "download", href: `/api/tables/${id}/record`, download: `${name}.txt` },
        t("history.export.record"),
      ),
      finished && [
        h(ExportLink, { file: "results.csv", id }, "CSV"),
        h(ExportLink, { file: "plays.bgsplay", id }, "BG Stats"),
      ],
    ),
  ];
}
