import { render } from "../vendor/preact.js";
import { Pig } from "./art/pig.js";
import { Spoon, Suit } from "./art/things.js";
import { followLanguage } from "./catalogue.js";
import { html } from "./html.js";

/** @type {Record<string, unknown>} */
const ART = { Pig, Spoon, Suit };

followLanguage();
for (const box of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll("[data-art]")
)) {
  const { art = "", pig, face, suit } = box.dataset;
  render(html`<${ART[art]} pig=${Number(pig)} face=${face} suit=${suit} />`, box);
}
