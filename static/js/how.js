// The entry point of the rules page. The server wrote the page, and this draws its pictures.

import { render } from "../vendor/preact.js";
import { SmallPicture } from "./art/pictures.js";
import { Pig } from "./art/pig.js";
import { Spoon, Suit } from "./art/things.js";
import { readBoot } from "./boot.js";
import { html } from "./html.js";
import { reloadInLanguage } from "./i18n.js";

/** @type {Record<string, unknown>} */
const ART = { Pig, SmallPicture, Spoon, Suit };

readBoot();
reloadInLanguage();
for (const box of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll("[data-art]")
)) {
  const { art = "", pig, face, suit, rank } = box.dataset;
  render(html`<${ART[art]} pig=${Number(pig)} face=${face} suit=${suit} rank=${rank} />`, box);
}
