// The room's settings in the lobby. Those who may not change them see the present values.

import { useState } from "preact/hooks";
import { duration, t } from "../../core/i18n.js";
import { isParty } from "../../core/party.js";
import { may } from "../../core/room.js";
import { Question } from "../controls/confirm.js";
import { Choice } from "../controls/controls.js";
import { Fold } from "../controls/fold.js";
import { html } from "../html.js";
import { VARIANTS } from "../table/variants.js";
import { usePlayer } from "../use-player.js";
import { PartyOffer, Presets } from "./presets.js";
import { TitleField } from "./title.js";
import { Teams, Twists } from "./variety.js";

/** @import { Settings as Values } from "../../types" */
/** @typedef {Exclude<keyof Values, "title" | "teams" | "twists">} Chosen These are the settings with a few values to choose from. */

/**
 * A setting's title is the text setting.KEY. Unless it says otherwise here, a value is labelled
 * setting.KEY.VALUE and explained by setting.KEY.VALUE.why.
 * @template Value
 * @typedef {object} Setting
 * @property {Value[] | ((current: Value) => Value[])} offers
 * @property {boolean} [prominent] is true if it is not folded away among the house rules.
 * @property {(value: Value) => string} [label]
 * @property {(current: Value, room: import("../../types").Room) => string} [note]
 * @property {(value: Value, room: import("../../types").Room) => string} [warning] says what else would go.
 * @property {() => string} [footnote] compares the values, whichever is chosen.
 */

/**
 * The type spells out those keys, so that the loss of any is noticed.
 * @typedef {Exclude<Chosen, "variant" | "word" | "heats" | "pace_s">} Worded
 * @typedef {{[Key in Worded]: `setting.${Key}.${Values[Key]}`}[Worded]} ValueKey
 */

/** @type {{[Key in Chosen]: Setting<Values[Key]>}} */
const SETTINGS = {
  variant: {
    prominent: true,
    offers: /** @type {Values["variant"][]} */ (Object.keys(VARIANTS)),
    label: (variant) => t(`variant.${variant}`),
    note: (variant) => t(`goal.${variant}`),
    footnote: () => t("variant.compared"),
  },
  word: {
    prominent: true,
    offers: (word) => ["PIG", t("word.offered"), word || "PIG", ""],
    label: (word) => word || t("word.none"),
    note: (word) => t(word ? "word.why" : "word.none.why", { word }),
  },
  format: { offers: ["knockout", "party"] },
  heats: {
    offers: (heats) => [2, 3, 4, 6, 10, heats].sort((a, b) => a - b),
    label: (heats) => `${heats}`,
    note: (heats, room) => t("setting.heats.why", { count: heats * room.rounds_per_heat }),
  },
  catch_up: { offers: [false, true] },
  ending: { offers: ["last_two", "first_out"] },
  passing: { offers: ["flow", "together"] },
  deck: { offers: ["short", "medium", "full"] },
  keep_passing: { offers: [true, false] },
  false_grab: { offers: ["freeze", "lose"] },
  race: {
    offers: ["screen", "table"],
    warning: (value, { players }) =>
      value === "table" && players.some((it) => it.bot) ? t("settings.bots_go") : "",
  },
  names: { offers: ["typed", "given"] },
  pace_s: {
    offers: (pace) => [3, 6, 12, 30, pace].sort((a, b) => a - b),
    label: (pace) => duration(pace * 1000),
    note: (count) => t("setting.pace_s.why", { count }),
  },
};

/** @type {Partial<Values>} */
const BY_THE_BOOK = { passing: "together", deck: "short", ending: "last_two" };

/**
 * `presets` is false on a screen that has put them somewhere more prominent.
 * @param {RoomProps & {presets?: boolean, children?: unknown}} props
 */
export function Settings({ room, presets = true, children }) {
  const editable = may(room, "configure");
  const names = /** @type {Chosen[]} */ (Object.keys(SETTINGS));
  const rows = (/** @type {boolean} */ prominent) =>
    names
      .filter((name) => !!SETTINGS[name].prominent === prominent)
      .filter((name) => !room.unused_settings.includes(name))
      .map((name) => html`<${Row} key=${name} room=${room} name=${name} />`);
  const wantsFullDeck = [3, 4].includes(room.people) && room.settings.deck === "short";

  return html`<section class="settings stack">
    ${presets && html`<${PartyOffer} room=${room} /><${Presets} room=${room} />`}
    ${rows(true)}
    <${Twists} room=${room} />
    <${Teams} room=${room} />
    ${children}
    ${
      editable &&
      wantsFullDeck &&
      html`<${Tip} text=${t("tip.deck")} label=${t("tip.deck.use")} values=${{ deck: "full" }} />`
    }
    <${Fold} title=${t("settings.more")}>
      ${editable && html`<${TitleField} room=${room} />`}
      ${
        editable &&
        !isParty(room) &&
        html`<${Tip} text=${t("settings.classic.why")} label=${t("settings.classic")} values=${BY_THE_BOOK} />
          <${OwnWord} />`
      }
      ${rows(false)}
    <//>
  </section>`;
}

/**
 * @template {Chosen} Key
 * @param {RoomProps & {name: Key}} props
 */
export function Row({ room, name }) {
  const { ask } = usePlayer();
  const current = room.settings[name];
  const keyOf = (/** @type {unknown} */ value) =>
    /** @type {ValueKey} */ (`setting.${name}.${value}`);
  const {
    offers,
    footnote,
    warning,
    label = (value) => t(keyOf(value)),
    note = (value) => t(`${keyOf(value)}.why`),
  } = /** @type {Setting<Values[Key]>} */ (SETTINGS[name]);
  const values = new Set(Array.isArray(offers) ? offers : offers(current));
  const [pending, setPending] = useState(/** @type {Values[Key] | null} */ (null));
  const set = (/** @type {Values[Key]} */ value) => ask("configure", { [name]: value });
  const choose = (/** @type {Values[Key]} */ value) =>
    warning?.(value, room) ? setPending(value) : set(value);
  const title = t(`setting.${/** @type {Chosen} */ (name)}`);
  return html`<${Choice} title=${title} value=${current} note=${note(current, room)}
    options=${[...values].map((value) => [value, label(value)])}
    choose=${may(room, "configure") && choose} />
    ${
      pending &&
      html`<${Question} label=${title} question=${warning?.(pending, room)} yes=${t("settings.go_on")}
        act=${() => set(pending)} done=${() => setPending(null)} />`
    }
    ${footnote && html`<small class="footnote">${footnote()}</small>`}`;
}

/** @param {{text: string, label: string, values: Partial<Values>}} props */
function Tip({ text, label, values }) {
  const { ask } = usePlayer();
  return html`<div class="tip panel">
  <small>${text}</small>
  <button class="button" onClick=${() => ask("configure", values)}>${label}</button>
</div>`;
}

function OwnWord() {
  const { send, showRefusal } = usePlayer();
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const word = `${form.get("word")}`.trim();
    // The server would take an empty word to mean one life.
    if (!word) return showRefusal("bad_word");
    const { error } = await send("configure", { word });
    showRefusal(error === "bad_request" ? "bad_word" : error);
  };
  return html`<form class="row" onSubmit=${submit}>
    <input class="field capitals" name="word" required autocomplete="off"
      placeholder=${t("word.own")} aria-label=${t("word.own")} />
    <button class="button">${t("word.use")}</button>
  </form>`;
}
