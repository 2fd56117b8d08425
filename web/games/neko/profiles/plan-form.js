import { h } from "preact";
import { useState } from "preact/hooks";
import { get, post } from "../../../api/client.js";
import { t } from "../../../app/i18n.js";
import { PieceButton } from "../../../camera/pieces.js";
import { Button, Stepper, TextField } from "../../../ui/controls.js";
import { useLoad } from "../../../ui/hooks.js";
import { Notice, ProblemNotice } from "../../../ui/notices.js";
import { pieces } from "../photo.js";
import { KNOWN_KINDS, kindName } from "../words.js";
import { draftOf, headersOf, LONGEST_NAME, newKind, SHAPES, SIDES } from "./draft.js";
import { countFor, layoutsOf } from "./plan.js";

/** @import { Plan } from "../../../camera/pieces.js" */
/** @import { Draft, Profile } from "./draft.js" */

const USUAL_KINDS = KNOWN_KINDS.slice(0, 3);
const BASES = { min: 2, max: 8 };
const ONE_WORD = /^[^\s,，、;；:：|#]+$/;

/**
 * Asks which roads and cats the box holds. The answers fill in its profile.
 * @param {{onPlan: (plan: Plan) => void}} props
 */
export function PlanForm({ onPlan }) {
  const { data, error } = useLoad(() => get("/api/profiles"), []);
  return data ? h(Form, { profiles: data.profiles, onPlan }) : h(ProblemNotice, { problem: error });
}

/** @param {{profiles: Profile[], onPlan: (plan: Plan) => void}} props */
function Form({ profiles, onPlan }) {
  const profileOf = (/** @type {string} */ name) => profiles.find((it) => it.name === name.trim());
  /** @param {string} name */
  function startFrom(name) {
    const draft = { ...draftOf(profileOf(name)?.headers ?? {}), name };
    return { ...draft, chosen: chipsOf(draft) };
  }
  const [box, setBox] = useState(() => startFrom(profiles[0]?.name ?? t("profiles.myBox")));
  const [bases, setBases] = useState(BASES.max);
  const [typed, setTyped] = useState("");
  const { name, rows, columns, chosen } = box;
  const kinds = [...new Set([...KNOWN_KINDS, ...box.kinds.map(({ kind }) => kind)])];
  const roads = SHAPES.map((ends) => `road ${ends}`);
  const cats = kinds.flatMap(catsOf);
  const layouts = layoutsOf(
    [...roads, ...cats].filter((it) => chosen.includes(it)),
    { bases, rows, columns },
  );

  /** @param {string} legend @param {string[]} chips */
  const group = (legend, chips) =>
    h(
      "fieldset",
      { class: "field" },
      h("legend", null, legend),
      h(
        "div",
        { class: "camera-pieces" },
        chips.map((chip) => {
          const pressed = chosen.includes(chip);
          const onClick = () =>
            setBox({
              ...box,
              chosen: pressed ? chosen.filter((it) => it !== chip) : [...chosen, chip],
            });
          return h(PieceButton, { pieces, name: chip, pressed, onClick });
        }),
      ),
    );

  function addKind() {
    const kind =
      KNOWN_KINDS.find((it) => kindName(it) === typed.trim()) ??
      typed.trim().normalize("NFKC").toLowerCase();
    const more = kinds.includes(kind) ? [] : [newKind(kind)];
    setBox({ ...box, kinds: [...box.kinds, ...more], chosen: [...chosen, ...catsOf(kind)] });
    setTyped("");
  }

  function onNext() {
    const body = { name, headers: headersOf(filledIn(box, kinds, chosen)), replaces: name.trim() };
    const saveProfile = (/** @type {string} */ pin) => post("/api/profiles", body, { pin });
    if (layouts) onPlan({ box: name.trim(), rows, columns, layouts, saveProfile });
  }

  /** @param {"rows" | "columns"} side */
  const size = (side) =>
    h(Stepper, {
      label: t(`profiles.size.${side}`),
      value: box[side],
      onChange: (count) => setBox({ ...box, [side]: count }),
      ...SIDES,
    });
  return [
    h(TextField, {
      label: t("profiles.name"),
      value: name,
      onChange: (/** @type {string} */ next) =>
        setBox(profileOf(next) ? startFrom(next) : { ...box, name: next }),
      maxLength: LONGEST_NAME,
      autocomplete: "off",
    }),
    group(t("profiles.whichRoads"), roads),
    group(t("profiles.whichCats"), cats),
    h(
      "details",
      { class: "stack" },
      h("summary", null, t("profiles.more")),
      h(
        "div",
        { class: "stack" },
        h(TextField, {
          label: t("profiles.otherKind"),
          value: typed,
          onChange: setTyped,
          maxLength: 20,
          autocomplete: "off",
        }),
        h(
          Button,
          { icon: "plus", disabled: !ONE_WORD.test(typed.trim()), onClick: addKind },
          t("profiles.addKind"),
        ),
        h(Stepper, { label: t("profiles.bases"), value: bases, onChange: setBases, ...BASES }),
        size("rows"),
        size("columns"),
      ),
    ),
    !layouts && h(Notice, { tone: "warning" }, t("profiles.tooMany")),
    h(
      Button,
      { kind: "primary", disabled: !layouts || !name.trim(), onClick: onNext },
      t("app.continue"),
    ),
  ];
}

/** @param {string} kind */
function catsOf(kind) {
  return [`cat ${kind}`, `cat ${kind} red`];
}

/** @param {Draft} draft */
function chipsOf({ roads, kinds }) {
  const cats = kinds.flatMap(({ kind, cat, red }) =>
    catsOf(kind).filter((_, at) => [cat, red][at] !== "0"),
  );
  return [
    ...SHAPES.filter((ends) => roads[ends] !== "0").map((ends) => `road ${ends}`),
    ...(kinds.length ? cats : USUAL_KINDS.flatMap(catsOf)),
  ];
}

/** @param {Draft} draft @param {string[]} kinds @param {string[]} chosen @returns {Draft} */
function filledIn(draft, kinds, chosen) {
  const roads = SHAPES.map((ends) => [
    ends,
    countFor(draft.roads[ends], chosen.includes(`road ${ends}`)),
  ]);
  const cats = kinds
    .filter((kind) => catsOf(kind).some((cat) => chosen.includes(cat)))
    .map((kind) => {
      const old = draft.kinds.find((it) => it.kind === kind) ?? newKind(kind);
      const [plain, red] = catsOf(kind).map((cat) => chosen.includes(cat));
      return { ...old, cat: countFor(old.cat, plain), red: countFor(old.red, red) };
    });
  return { ...draft, roads: Object.fromEntries(roads), kinds: cats };
}
