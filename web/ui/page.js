import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES, language, t } from "../app/i18n.js";
import { chooseLanguage, chooseTheme, theme } from "../app/preferences.js";
import { Button, Choice, classes, TextField } from "./controls.js";
import { useRemembered } from "./hooks.js";
import { toast } from "./notices.js";
import { Sheet } from "./sheet.js";

/** @import { ComponentChildren } from "preact" */

/**
 * The frame of every screen.
 * @param {object} props
 * @param {string} props.title
 * @param {string | null} [props.back] where the arrow leads; null for no arrow
 * @param {ComponentChildren} [props.actions] buttons for the bar
 * @param {boolean} [props.wide] use the whole of a large screen
 * @param {ComponentChildren} [props.children]
 */
export function Page({ title, back = "#/", actions, wide, children }) {
  const [choosing, setChoosing] = useState(false);
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => {
    document.title = [...new Set([title, "Nekohato"])].join(" · ");
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);
  return h(
    "div",
    { class: classes("page", wide && "wide") },
    h(
      "header",
      { class: "bar" },
      back && h(Button, { kind: "quiet", icon: "back", label: t("app.back"), href: back }),
      h("h1", { ref: heading, tabIndex: -1 }, title),
      actions,
      h(Button, {
        kind: "quiet",
        icon: "globe",
        label: t("app.preferences"),
        caption: t("app.language"),
        onClick: () => setChoosing(true),
      }),
    ),
    h("main", { class: "stack" }, children),
    choosing &&
      h(
        Sheet,
        { title: t("app.preferences"), onClose: () => setChoosing(false) },
        h(Preferences, null),
      ),
  );
}

function Preferences() {
  const [name, setName] = useRemembered("name", "");
  return h(
    "div",
    { class: "stack" },
    h(Choice, {
      label: t("app.language"),
      value: language(),
      options: Object.entries(LANGUAGES).map(([value, label]) => ({
        value,
        label: h("span", { lang: value }, label),
      })),
      onChange: (code) => chooseLanguage(code).catch(() => toast(t("app.unreachable"))),
    }),
    h(Choice, {
      label: t("app.theme"),
      value: theme(),
      options: ["auto", "light", "dark"].map((value) => ({
        value,
        label: t(`app.theme.${value}`),
      })),
      onChange: chooseTheme,
    }),
    h(TextField, {
      label: t("app.ownName"),
      hint: t("app.ownNameHint"),
      value: name,
      onChange: setName,
      maxLength: 40,
    }),
  );
}
