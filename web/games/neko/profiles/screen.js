import { h } from "preact";
import { useState } from "preact/hooks";
import { get, request } from "../../../api/client.js";
import { t } from "../../../app/i18n.js";
import { Button } from "../../../ui/controls.js";
import { useAction, useLoad } from "../../../ui/hooks.js";
import { ProblemNotice } from "../../../ui/notices.js";
import { Page } from "../../../ui/page.js";
import { withPin } from "../../../ui/pin.js";
import { confirmed } from "../../../ui/sheet.js";
import { ProfileForm } from "./form.js";

/** @import { Profile } from "./draft.js" */

export function Screen() {
  const { data, error, reload } = useLoad(() => get("/api/profiles"), []);
  const [editing, setEditing] = useState(/** @type {{profile?: Profile} | null} */ (null));
  const removal = useAction();

  /** @param {Profile} profile */
  async function remove({ name }) {
    const question = { title: t("profiles.delete", { name }), text: t("profiles.deleteHint") };
    if (!(await confirmed({ ...question, action: t("profiles.deleteNow"), danger: true }))) return;
    const path = `/api/profiles?${new URLSearchParams({ name })}`;
    await removal.run(() => withPin((pin) => request("DELETE", path, undefined, { pin })));
    reload();
  }

  /** @param {Profile} profile */
  function row(profile) {
    const { name } = profile;
    return h(
      "li",
      { class: "card spread profile", key: name },
      h("b", null, name),
      h(Button, {
        icon: "edit",
        label: t("profiles.edit", { name }),
        onClick: () => setEditing({ profile }),
      }),
      h(Button, {
        icon: "trash",
        label: t("profiles.delete", { name }),
        onClick: () => remove(profile),
      }),
    );
  }

  function onDone() {
    setEditing(null);
    reload();
  }

  // The key starts the page afresh, which moves the focus and the scroll to its top.
  return h(
    Page,
    { title: t("profiles.title"), key: editing ? "form" : "list" },
    editing
      ? h(ProfileForm, { profile: editing.profile, onDone })
      : [
          h("p", null, t("profiles.why")),
          h(ProblemNotice, { problem: error ?? removal.error }),
          data?.profiles.length > 0 && h("ul", { class: "plain stack" }, data.profiles.map(row)),
          h(
            Button,
            { kind: "primary", icon: "plus", onClick: () => setEditing({}) },
            t("profiles.new"),
          ),
          h(Button, { icon: "camera", href: "#/teach?game=neko" }, t("profiles.teach")),
          h("p", { class: "hint" }, t("profiles.gamesKeepCopy")),
        ],
  );
}
