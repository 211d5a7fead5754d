import { t } from "../../core/i18n.js";
import { PIGS, Pig } from "../../ui/art/pig.js";
import { html } from "../../ui/html.js";
import "./pig-picker.css";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * The sixteen pigs are one stop for the Tab key, and the arrow keys move among them.
 * @param {{room: import("../../types").Room | null, value: number, choose: (pig: number) => void}} props
 */
export function PigPicker({ room, value, choose }) {
  const taken = room?.taken_pigs ?? [];
  return html`<div class="pigs" role="toolbar" aria-label=${t("join.pig")} onKeyDown=${moveFocus}>
    ${PIGS.map(
      ({ key }, pig) =>
        html`<button type="button" aria-label=${t(`pig.${key}`)} aria-pressed=${pig === value}
          tabindex=${pig === value ? 0 : -1} disabled=${pig !== value && taken.includes(pig)}
          onClick=${() => choose(pig)}>
          <${Pig} pig=${pig} />
        </button>`,
    )}
  </div>`;
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
function moveFocus(event) {
  const mirrored =
    getComputedStyle(event.currentTarget).direction === "rtl" && /Left|Right/.test(event.key);
  const step = ARROWS[event.key] * (mirrored ? -1 : 1);
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const free = [...event.currentTarget.querySelectorAll("button")].filter((pig) => !pig.disabled);
  const at = free.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  free[(at + step + free.length) % free.length].focus();
}
