import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../app/i18n.js";
import { useOrigins } from "../share/origins.js";
import { QrCode } from "../share/qr.js";
import { useAwake } from "../table/awake.js";
import { Button } from "../ui/controls.js";
import { Page } from "../ui/page.js";

/** @import { ComponentChildren } from "preact" */

const PAGE_MILLIS = 10_000;

/**
 * A screen that nobody touches. It fills a television, never scrolls, and shows its pages in turn.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.back
 * @param {boolean} props.connected
 * @param {ComponentChildren[]} props.pages
 * @param {string} [props.topic] a new one starts again from its first page
 * @param {{hash: string, label: string}} props.code where the QR code leads
 * @param {ComponentChildren} [props.children] beside the pages, above the code
 */
export function Wall({ title, back, connected, pages, topic, code, children }) {
  const origin = useOrigins()?.[0];
  const page = useTurns(topic) % Math.max(1, pages.length);
  useAwake();
  return h(
    Page,
    { title, back, wide: true, actions: h(ScreenActions, { connected }) },
    h(
      "div",
      { class: "hall-wall" },
      h("div", { class: "hall-page" }, pages[page]),
      h(
        "aside",
        { class: "hall-side" },
        h("div", { class: "hall-news" }, children),
        pages.length > 1 &&
          h("p", { class: "hint" }, t("hall.page", { page: page + 1, pages: pages.length })),
        origin &&
          h(
            "a",
            { class: "hall-code", href: code.hash },
            h(QrCode, { text: `${origin}/${code.hash}`, label: code.label }),
            code.label,
          ),
      ),
    ),
  );
}

/** @param {string | undefined} topic */
function useTurns(topic) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    setTurns(0);
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MILLIS);
    return () => clearInterval(timer);
  }, [topic]);
  return turns;
}

/** @param {{connected: boolean}} props */
function ScreenActions({ connected }) {
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return [
    h("span", { class: "hint", role: "status" }, !connected && t("table.connecting")),
    document.fullscreenEnabled &&
      h(Button, { kind: "quiet", icon: "screen", label: t("hall.fullScreen"), onClick: toggle }),
  ];
}
