import { h } from "preact";
import { get } from "../api/client.js";
import { language, t } from "../app/i18n.js";
import { recall } from "../app/memory.js";
import { GAMES } from "../games/index.js";
import { Button } from "../ui/controls.js";
import { useLoad } from "../ui/hooks.js";
import { Notice, ProblemNotice } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { forgetPlaces } from "../ui/place.js";
import { loadCover } from "./cover.js";
import { LiveGames, loadLiveGames } from "./live-games.js";

/** @import { GameEntry } from "../games/index.js" */
/** @import { Cover, Link } from "./cover.js" */

export function Screen() {
  // All at once, so that nothing moves once it can be tapped.
  const { data, error } = useLoad(async () => {
    forgetPlaces();
    const covers = Promise.all(GAMES.map(({ name }) => loadCover(name)));
    const live = loadLiveGames().catch(() => ({ own: [], others: [] }));
    const [host] = await Promise.all([get("/api/host"), covers, live]);
    return { host, covers: await covers, live: await live };
  }, [language()]);
  return h(
    Page,
    { title: "Nekohato", back: null },
    h(ProblemNotice, { problem: error }),
    data && [
      data.host.notices.map((/** @type {string} */ text) => h(Notice, { tone: "warning" }, text)),
      h(LiveGames, {
        title: t("start.ownGames"),
        tables: data.live.own,
        event: recall("lastEvent", null),
      }),
      h(
        "div",
        { class: "columns" },
        GAMES.map((entry, index) => h(GameCard, { entry, cover: data.covers[index] })),
      ),
      h(
        "nav",
        { class: "start-more" },
        linkButton({ label: t("start.events"), icon: "flag", href: "#/events" }),
        linkButton({ label: t("start.history"), icon: "clock", href: "#/history" }),
        linkButton({ label: t("start.host"), icon: "box", href: "#/host" }),
      ),
      h(LiveGames, { title: t("start.otherGames"), tables: data.live.others }),
      h(
        "div",
        { class: "row start-extras" },
        h(Button, { kind: "quiet", icon: "screen", href: "#/hall" }, t("start.hall")),
        h(Button, { kind: "quiet", icon: "dice", href: "#/dice" }, t("start.dice")),
      ),
      h("p", { class: "hint start-about" }, t("start.about")),
    ],
  );
}

/** @param {{entry: GameEntry, cover: Cover}} props */
function GameCard({ entry: { name: game, title }, cover }) {
  /** @type {Link[]} */
  const links = [
    { label: t("start.learn"), icon: "book", href: `#/learn/${game}` },
    { label: t("start.score"), icon: "star", href: `#/score/${game}` },
    ...cover.links(),
  ];
  const named = (/** @type {string} */ label) => ({ "aria-label": `${label}: ${title()}` });
  const play = t("start.play");
  return h(
    "section",
    { class: "card start-game" },
    h("div", { class: "start-scene" }, h(cover.Scene, null)),
    h(
      "div",
      { class: "spread" },
      h("div", null, h("h2", null, title()), h("p", { class: "hint" }, t(`${game}-learn.tagline`))),
      h(Button, { kind: "primary", icon: "play", href: `#/new/${game}`, ...named(play) }, play),
    ),
    h(
      "div",
      { class: "start-links" },
      links.map(({ label, ...link }) =>
        h(Button, { kind: "quiet", ...link, ...named(label) }, label),
      ),
    ),
  );
}

/** @param {Link} link */
function linkButton({ label, ...link }) {
  return h(Button, link, label);
}
