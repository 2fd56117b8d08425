import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { ApiError, post } from "../api/client.js";
import { createTable, newKey } from "../api/tables.js";
import { t } from "../app/i18n.js";
import { go } from "../app/router.js";
import { Button } from "../ui/controls.js";
import { useAction } from "../ui/hooks.js";
import { Notice, ProblemNotice, toast } from "../ui/notices.js";

/** @import { Imported } from "../api/schema.js" */

const ZIP_MILLIS = 3_600_000;
const ZIP_START = /^PK[^ -~]/;

/** The file goes as it is, since only the service knows every encoding that a record may be in. */
export function Import() {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const unanswered = useRef({ file: "", key: "" });
  const [outcome, setOutcome] = useState(/** @type {Imported | null} */ (null));
  const { run, busy, error } = useAction();

  /** @param {File} file */
  async function send(file) {
    setOutcome(null);
    if (ZIP_START.test(await file.slice(0, 3).text())) {
      const zip = file.slice(0, file.size, "application/zip");
      return setOutcome(await post("/api/import", zip, { timeoutMillis: ZIP_MILLIS }));
    }
    // A typed record has no identity, so only the key keeps a retry from storing it twice.
    const identity = `${file.name} ${file.size} ${file.lastModified}`;
    if (unanswered.current.file !== identity)
      unanswered.current = { file: identity, key: newKey() };
    go(`#/history/${await importRecord(file, unanswered.current.key)}`);
  }

  /** @param {Event} event */
  function onChange(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (file) run(() => send(file));
    input.value = "";
  }

  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("history.import")),
    h("p", { class: "hint" }, t("history.importHint")),
    h("input", { ref: chooser, type: "file", hidden: true, onChange }),
    h(
      Button,
      { icon: "upload", disabled: busy, onClick: () => chooser.current?.click() },
      t(busy ? "app.sending" : "history.chooseFile"),
    ),
    h(ProblemNotice, { problem: error }),
    outcome && h(Outcome, outcome),
  );
}

/**
 * @param {File} file
 * @param {string} key
 * @returns {Promise<string>} the game's id, also if it was there before
 */
async function importRecord(file, key) {
  try {
    return await createTable(file.slice(0, file.size, "text/plain"), { key, ifNew: true });
  } catch (error) {
    const known = error instanceof ApiError && error.problem.reason === "already-stored";
    if (!known || !error.problem.id) throw error;
    toast(t("history.alreadyThere"));
    return error.problem.id;
  }
}

/** @param {Imported} outcome */
function Outcome({ imported, known, failed, complete }) {
  return h(
    Notice,
    { tone: failed.length > 0 ? "warning" : "good" },
    h("p", null, t("history.imported", { count: imported })),
    known > 0 && h("p", null, t("history.known", { count: known })),
    !complete && h("p", null, t("history.gaveUp")),
    failed.length > 0 &&
      h(
        "ul",
        null,
        failed.map(({ name, message }) => h("li", null, h("bdi", null, name), `: ${message}`)),
      ),
  );
}
