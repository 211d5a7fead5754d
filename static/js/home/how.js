// The entry point of the rules page. The server wrote the page, and this draws its pictures.
import "../ui/page.css";
import { render } from "preact";
import { readBoot } from "../core/boot.js";
import { reloadInLanguage, t } from "../core/i18n.js";
import { SmallPicture } from "../ui/art/pictures.js";
import { Pig } from "../ui/art/pig.js";
import { Spoon, Suit } from "../ui/art/things.js";
import { html } from "../ui/html.js";
import { TWIST_NAMES, TWISTS } from "../ui/twists/index.js";
import "./how.css";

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

const twists = document.getElementById("twists");
const topics = TWIST_NAMES.map((name) => {
  const { Picture, line, example = {} } = TWISTS[name];
  return html`<li class="topic">
    <div class="picture large" aria-hidden="true"><${Picture} drawn=${example} /></div>
    <h3>${t(`twist.${name}`)}</h3>
    <p>${line(example)}</p>
  </li>`;
});
if (twists) render(topics, twists);
