import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { get, post } from "../api/client.js";
import { t } from "../app/i18n.js";
import { recall } from "../app/memory.js";
import { isolated } from "../app/text.js";
import { Button, Choice, Select } from "../ui/controls.js";
import { useAction, useLoad } from "../ui/hooks.js";
import { messageOf, Notice, ProblemNotice, toast } from "../ui/notices.js";
import { withPin } from "../ui/pin.js";
import { seatLabel } from "../ui/seats.js";
import { confirmed } from "../ui/sheet.js";
import { invitationLink, isLoopback, tableLink, useOrigins } from "./origins.js";
import { QrCode } from "./qr.js";

/** @import { Table } from "../table/session.js" */

/**
 * The tokens that this phone can hand on, by role: the referee has all, and a guest the one that
 * invited them.
 * @param {Table} table
 * @returns {Promise<Record<string, string | null>>}
 */
async function tokensToShare({ id, role, token, credentials, path, state }) {
  if (role === "referee") {
    const { playerToken, seatTokens, refereeToken } = await get(`${path}/tokens`, credentials);
    // An event seats its players by its own code.
    const player = state.event ? {} : { player: playerToken };
    return { ...player, ...seatTokens, watch: null, referee: refereeToken };
  }
  const player = role === "player" ? token : role && recall(`invitation.${id}`, null);
  return { ...(player && { player }), ...(role && { [role]: token }), watch: null };
}

/** @param {{table: Table}} props */
export function SharePanel({ table }) {
  const revoked = table.state.events.filter(({ kind }) => kind === "revoke").at(-1)?.revision;
  const { data: tokens, error } = useLoad(
    () => tokensToShare(table),
    [table.role, table.token, revoked],
  );
  const origins = useOrigins();
  return h(
    "div",
    { class: "stack share" },
    tokens && origins
      ? h(Invitation, { table, tokens, origins })
      : h(ProblemNotice, { problem: error }),
  );
}

/** @param {{table: Table, tokens: Record<string, string | null>, origins: string[]}} props */
function Invitation({ table, tokens, origins }) {
  /** @type {{seat: string, name: string}[]} */
  const seated = table.state.players;
  const players = seated.filter(({ seat }) => seat in tokens);
  const seats = players.map(({ seat }) => seat);
  const kinds = ["player", "watch", "seat", "referee"].filter((kind) =>
    kind === "seat" ? seats.length > 0 : kind in tokens,
  );
  const [wanted, setWanted] = useState({ kind: "", seat: "", origin: "" });

  /** @param {string[]} offered @param {string} choice */
  const among = (offered, choice) => (offered.includes(choice) ? choice : offered[0]);
  const kind = among(kinds, wanted.kind);
  const seat = among(seats, wanted.seat);
  const origin = among(origins, wanted.origin);
  const token = tokens[kind === "seat" ? seat : kind];
  const link = (kind === "player" ? invitationLink : tableLink)(origin, table.id, token ?? "");
  return [
    h(
      "figure",
      { class: "share-ticket night" },
      h(QrCode, { text: link, label: t("share.qr") }),
      h("figcaption", null, t("share.scan")),
    ),
    h("p", { class: "hint" }, t(`share.grants.${kind}`)),
    isLoopback(origin) && h(Notice, { tone: "warning" }, t("share.noNetwork")),
    h(CopyableLink, { link }),
    h(
      "details",
      null,
      h("summary", null, t("share.more")),
      h(
        "div",
        { class: "stack" },
        h(Choice, {
          label: t("share.for"),
          value: kind,
          options: kinds.map((value) => ({ value, label: t(`share.for.${value}`) })),
          onChange: (kind) => setWanted({ ...wanted, kind }),
        }),
        kind === "seat" &&
          h(Select, {
            label: t("share.seat"),
            value: seat,
            options: players.map(({ seat, name }) => ({
              value: seat,
              label: `${seatLabel(seat)} ${isolated(name)}`,
            })),
            onChange: (seat) => setWanted({ ...wanted, seat }),
          }),
        origins.length > 1 &&
          h(Select, {
            label: t("share.address"),
            value: origin,
            options: origins.map((value) => ({ value, label: value })),
            onChange: (origin) => setWanted({ ...wanted, origin }),
          }),
        h(
          "div",
          { class: "row share-more" },
          h(Button, { icon: "screen", href: `#/hall/${table.id}` }, t("share.bigScreen")),
          !table.state.event && h(table.role === "referee" ? Revoke : Recover, { table }),
        ),
      ),
    ),
  ];
}

/** A page on plain HTTP has no clipboard API. @param {{link: string}} props */
function CopyableLink({ link }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const select = () => input.current?.setSelectionRange(0, link.length);
  function copy() {
    input.current?.focus();
    select();
    toast(t(document.execCommand("copy") ? "share.copied" : "share.copyByHand"));
  }
  return h(
    "div",
    { class: "spread" },
    h("input", {
      ref: input,
      readOnly: true,
      value: link,
      "aria-label": t("share.link"),
      onClick: select,
    }),
    h(Button, { class: "share-copy", icon: "chips", onClick: copy }, t("share.copy")),
  );
}

/** @param {{table: Table}} props */
function Revoke({ table }) {
  const action = t("share.revoke");
  async function revoke() {
    if (!(await confirmed({ title: action, text: t("share.revokeText"), action, danger: true })))
      return;
    const problem = await table.send("revoke");
    toast(problem ? messageOf(problem) : t("share.revoked"));
  }
  return h(Button, { kind: "danger", onClick: revoke }, action);
}

/** @param {{table: Table}} props */
function Recover({ table }) {
  const { run, busy, error } = useAction();
  /** @param {string} pin */
  async function recover(pin) {
    const { refereeToken } = await post(`${table.path}/recover`, undefined, { pin });
    await table.adopt(refereeToken);
    toast(t("share.recovered"));
  }
  return [
    h(
      Button,
      { icon: "whistle", disabled: busy, onClick: () => run(() => withPin(recover)) },
      t("share.recover"),
    ),
    h(ProblemNotice, { problem: error }),
  ];
}
