import { h, render } from "preact";
import { Notice } from "./ui/notices.js";
import { Page } from "./ui/page.js";
import { guardTaps } from "./ui/tap-guard.js";
import { loadArea } from "./app/areas.js";
import { loadSentences, t } from "./app/i18n.js";
import { applyPreferences, preferences } from "./app/preferences.js";
import { GAMES } from "./games/index.js";
import { currentRoute } from "./routes.js";

function App() {
  const route = currentRoute();
  return route
    ? h(route.Screen, { key: route.path, params: route.params })
    : h(Page, { title: "Nekohato" }, h(Notice, { tone: "error" }, t("app.noSuchPage")));
}

function show() {
  render(h(App, null), /** @type {Element} */ (document.getElementById("app")));
}

applyPreferences();
guardTaps();
await Promise.all([loadSentences("app"), ...GAMES.map(({ name }) => loadArea(`games/${name}`))]);
addEventListener("hashchange", show);
preferences.addEventListener("change", show);
show();
