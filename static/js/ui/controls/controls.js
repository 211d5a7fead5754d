// Controls that know nothing of the game.
import { html } from "../html.js";
import "./controls.css";

/** @param {{label: string, path: string, act: () => void}} props */
export const IconButton = ({ label, path, act }) =>
  html`<button class="icon" aria-label=${label} onClick=${act}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;

/**
 * Offers a few values. Without `choose` it shows only the present one.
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
