import { PIGS, Pig } from "../art/pig.js";
import { speak, t } from "../catalogue.js";
import { ask } from "../connection.js";
import { html } from "../html.js";
import { boot } from "../page.js";
import { store, update } from "../state.js";

/**
 * A button that sends one event.
 * @param {{event: string, fields?: object, primary?: boolean, children: unknown}} props
 */
export function Ask({ event, fields, primary, children, ...rest }) {
  return html`<button class="button ${primary ? "primary" : ""}" onClick=${() => ask(event, fields)} ...${rest}>${children}</button>`;
}

/**
 * One of a few values. Without `choose` it shows only the present one.
 * @template T
 * @param {{title: string, options: [T, string][], value: T, choose?: (value: T) => void,
 *   note?: string}} props
 */
export function Choice({ title, options, value, choose, note }) {
  const chosen = options.find(([option]) => option === value)?.[1];
  if (!choose) return html`<p><b>${title}: ${chosen}</b><small>${note}</small></p>`;
  return html`<fieldset class="choice">
    <legend>${title}</legend>
    <div>
      ${options.map(
        ([option, label]) =>
          html`<button aria-pressed=${option === value} onClick=${() => choose(option)}>${label}</button>`,
      )}
    </div>
    ${note && html`<small>${note}</small>`}
  </fieldset>`;
}

/** @param {{title: string, note?: string, on: boolean, set: (on: boolean) => void}} props */
export function Switch({ title, note, on, set }) {
  return html`<button class="switch" role="switch" aria-checked=${on} onClick=${() => set(!on)}>
    <span>${title}${note && html`<small>${note}</small>`}</span><i />
  </button>`;
}

/** @param {RoomProps & {value?: number, choose: (pig: number) => void}} props */
export function PigPicker({ room, value, choose }) {
  const taken = room?.players.map((p) => p.pig) ?? [];
  return html`<div class="pigs" role="group" aria-label=${t("join.pig")}>
    ${PIGS.map(
      ({ key }, pig) =>
        html`<button type="button" aria-label=${t(`pig.${key}`)} aria-pressed=${pig === value}
          disabled=${pig !== value && taken.includes(pig)} onClick=${() => choose(pig)}>
          <${Pig} pig=${pig} />
        </button>`,
    )}
  </div>`;
}

/** @param {{player: import("../types").Player, children?: unknown}} props */
export function Portrait({ player, children }) {
  return html`<span class="face"><${Pig} pig=${player.pig} /></span><bdi>${player.name}</bdi>${children}`;
}

/** The rules and the other languages. The rules open beside the game, so the seat stays warm. */
export function Links() {
  const change = async (/** @type {string} */ code) => {
    await speak(code);
    update({ language: document.documentElement.lang });
  };
  return html`
    <a class="link" href="${boot.base}/how-to-play?lang=${store.language}" target="_blank">${t("home.how")}</a>
    ${Object.entries(boot.languages).map(
      ([code, name]) =>
        code !== store.language &&
        html`<button type="button" class="link" lang=${code} onClick=${() => change(code)}>${name}</button>`,
    )}`;
}
