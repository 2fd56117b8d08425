import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { get } from "../api/client.js";
import { t } from "../app/i18n.js";
import { GAMES } from "../games/index.js";
import { HouseRules } from "../start/house-rules.js";
import { Button, Select } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { ProblemNotice } from "../ui/notices.js";
import { hint } from "./parts.js";
import { send, useRead } from "./requests.js";

/** @import { HostDefaults, Profile } from "../api/schema.js" */

/** The box and the house rules that every phone starts from. Each change is saved at once. */
export function Defaults() {
  const { defaults, profiles, change, error } = useDefaults();
  if (!defaults) return h(ProblemNotice, { problem: error });
  return [
    hint(t("host.rules.hint")),
    h(ProblemNotice, { problem: error }),
    h(BoxChooser, { box: defaults.box, profiles, onChange: (box) => change({ box }) }),
    GAMES.map(({ name, title }) =>
      h(
        "details",
        { key: name },
        h("summary", null, title()),
        h(
          "div",
          { class: "stack" },
          h(HouseRules, {
            game: name,
            rules: defaults.rules[name] ?? {},
            onChange: (rules) => change({ rules: { ...defaults.rules, [name]: rules } }),
            profiles,
            box: profiles.find((profile) => profile.name === defaults.box),
            onBox: (box) => change({ box }),
          }),
        ),
      ),
    ),
  ];
}

export function DefaultBox() {
  const { defaults, profiles, change, error } = useDefaults();
  return [
    defaults && h(BoxChooser, { box: defaults.box, profiles, onChange: (box) => change({ box }) }),
    h(ProblemNotice, { problem: error }),
  ];
}

/** @param {{box: string, profiles: Profile[], onChange: (box: string) => void}} props */
function BoxChooser({ box, profiles, onChange }) {
  return [
    h(Select, {
      label: t("host.box"),
      hint: t("host.boxHint"),
      value: profiles.some(({ name }) => name === box) ? box : "",
      options: [
        { value: "", label: t("host.usualBox") },
        ...profiles.map(({ name }) => ({ value: name, label: name })),
      ],
      onChange,
    }),
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "camera", href: "#/teach" }, t("host.teach")),
      h(Button, { icon: "box", href: "#/profiles" }, t("host.profiles")),
    ),
  ];
}

function useDefaults() {
  const stored = useRead("defaults");
  const boxes = useLoad(() => get("/api/profiles"), []);
  const [edited, setEdited] = useState(/** @type {HostDefaults | null} */ (null));
  const saving = useAction();
  const latest = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  /** @type {HostDefaults | null} */
  const defaults = boxes.data && (edited ?? stored.data);
  /** @param {Partial<HostDefaults>} changed */
  function change(changed) {
    const next = /** @type {HostDefaults} */ ({ ...defaults, ...changed });
    setEdited(next);
    // One after another, so that the last of several quick changes is the one that stays.
    const save = () => send("PUT", "defaults", next);
    saving.run(() => (latest.current = latest.current.then(save, save)));
  }
  /** @type {Profile[]} */
  const profiles = boxes.data?.profiles ?? [];
  return { defaults, profiles, change, error: saving.error ?? stored.error ?? boxes.error };
}
