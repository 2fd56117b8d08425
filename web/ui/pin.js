import { h } from "preact";
import { useState } from "preact/hooks";
import { ApiError, post, request } from "../api/client.js";
import { t } from "../app/i18n.js";
import { recall, remember } from "../app/memory.js";
import { Button, TextField } from "./controls.js";
import { useAction } from "./hooks.js";
import { ProblemNotice } from "./notices.js";
import { ask } from "./sheet.js";

/** @import { HostSession } from "../api/schema.js" */

/** @type {Promise<string | null> | null} so that two actions at once ask once */
let asking = null;

/** This phone's sign-in as the host, to send as a request's `pin`. It never asks. */
export function hostToken() {
  const kept = recall("host", { token: "", ends: 0 });
  return kept.ends > Date.now() ? kept.token : null;
}

/** @param {HostSession | null} session */
export function keepSignIn(session) {
  remember("host", session && { token: session.token, ends: Date.now() + session.seconds * 1000 });
}

export async function signOut() {
  const pin = hostToken();
  if (pin) await request("DELETE", "/api/host/session", undefined, { pin });
  keepSignIn(null);
}

/**
 * Does something that only the host may, and asks for the PIN unless this phone is signed in.
 * @template T
 * @param {(pin: string) => Promise<T>} action
 * @returns {Promise<T | undefined>} undefined if the user gave up
 */
export async function withPin(action) {
  const pin = hostToken() ?? (await askForPin());
  if (pin === null) return undefined;
  try {
    return await action(pin);
  } catch (error) {
    if (!(error instanceof ApiError && error.problem.reason === "signed-out")) throw error;
    if (hostToken() === pin) keepSignIn(null);
    return withPin(action);
  }
}

function askForPin() {
  asking ??= ask(t("app.pin"), (onSignIn) => h(PinForm, { onSignIn })).finally(
    () => (asking = null),
  );
  return asking;
}

/** @param {{onSignIn: (token: string) => void}} props */
export function PinForm({ onSignIn }) {
  const [typed, setTyped] = useState("");
  const { run, busy, error } = useAction();
  const pin = typed.normalize("NFKC").replace(/[^!-~]/g, "");
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    run(async () => {
      /** @type {HostSession} */
      const session = await post("/api/host/session", undefined, { pin });
      keepSignIn(session);
      onSignIn(session.token);
    });
  }
  return h(
    "form",
    { class: "stack", onSubmit },
    h(TextField, {
      label: t("app.pin"),
      hint: t("app.pinHint"),
      value: typed,
      onChange: setTyped,
      inputMode: "numeric",
      autocomplete: "off",
      autofocus: true,
    }),
    h(ProblemNotice, { problem: error }),
    h(Button, { kind: "primary", type: "submit", disabled: busy || !pin }, t("app.continue")),
  );
}
