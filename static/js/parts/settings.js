import { t } from "../catalogue.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { isHost } from "../state.js";
import { Ask, Choice } from "./controls.js";

const CLASSIC = { passing: "together", deck: "short", ending: "last_two" };
/** @type {Record<string, unknown[]>} */
const HOUSE_RULES = {
  ending: ["last_two", "first_out"],
  passing: ["flow", "together"],
  deck: ["short", "full"],
  keep_passing: [true, false],
  false_grab: ["freeze", "lose"],
  race: ["screen", "table"],
};

/** @param {RoomProps & {children?: unknown}} props */
export function Settings({ room, children }) {
  const { variant, word, pace_s, deck } = room.settings;
  const settings = /** @type {Record<string, unknown>} */ ({ ...room.settings });
  const host = isHost(room);

  /** @type {<T>(key: string, values: T[], label: (value: T) => string, note: string) => unknown} */
  const setting = (key, values, label, note) =>
    html`<${Choice} key=${key} title=${t(`setting.${key}`)} value=${settings[key]} note=${note}
      options=${[...new Set(values)].map((value) => [value, label(value)])}
      choose=${host && ((/** @type {unknown} */ value) => ask("configure", { [key]: value }))} />`;

  const ownWord = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    ask("configure", { word: `${form.get("word")}`.trim() }, "bad_word");
  };
  const small = room.players.length === 3 || room.players.length === 4;

  return html`<section class="settings stack">
    ${setting("variant", ["spoons", "pig", "tongue"], (v) => t(`variant.${v}`), t(`goal.${variant}`))}
    ${setting(
      "word",
      ["PIG", t("word.offered"), word || "PIG", ""],
      (w) => w || t("word.none"),
      t(word ? "word.why" : "word.none.why", { word, count: [...word].length }),
    )}
    ${children}
    ${
      host &&
      small &&
      deck === "short" &&
      html`<div class="tip panel">
        <small>${t("tip.deck")}</small>
        <${Ask} event="configure" fields=${{ deck: "full" }}>${t("tip.deck.use")}<//>
      </div>`
    }
    <details>
      <summary>${t("settings.more")}</summary>
      <div class="stack">
        ${
          host &&
          html`<div class="tip panel">
            <small>${t("settings.classic.why")}</small>
            <${Ask} event="configure" fields=${CLASSIC}>${t("settings.classic")}<//>
          </div>
          <form class="row" onSubmit=${ownWord}>
            <input class="field capitals" name="word" required autocomplete="off"
              placeholder=${t("word.own")} aria-label=${t("word.own")} />
            <button class="button">${t("word.use")}</button>
          </form>`
        }
        ${Object.entries(HOUSE_RULES).map(
          ([key, values]) =>
            (key !== "keep_passing" || variant !== "pig") &&
            setting(
              key,
              values,
              (value) => t(`setting.${key}.${value}`),
              t(`setting.${key}.${settings[key]}.why`),
            ),
        )}
        ${setting(
          "pace_s",
          [3, 6, 12, 30, pace_s].sort((a, b) => a - b),
          (s) => `${s} s`,
          t("setting.pace_s.why", { count: pace_s }),
        )}
      </div>
    </details>
  </section>`;
}
