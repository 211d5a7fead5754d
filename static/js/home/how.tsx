// The entry point of the rules page. The server wrote the page, and this draws its pictures.
import "../ui/page.css";
import { render } from "preact";
import { readBoot } from "../core/boot.ts";
import { reloadInLanguage, t } from "../core/i18n.ts";
import { SmallPicture } from "../ui/art/pictures.tsx";
import { Pig } from "../ui/art/pig.ts";
import { Spoon, Suit } from "../ui/art/things.ts";
import { TWIST_NAMES, TWISTS } from "../ui/twists/index.ts";
import "./how.css";

const ART: Record<string, unknown> = { Pig, SmallPicture, Spoon, Suit };

readBoot();
reloadInLanguage();
for (const box of document.querySelectorAll("[data-art]") as NodeListOf<HTMLElement>) {
  const { art = "", pig, face, suit, rank } = box.dataset;
  const Art = ART[art];
  render(<Art pig={Number(pig)} face={face} suit={suit} rank={rank} />, box);
}

const twists = document.getElementById("twists");
const topics = TWIST_NAMES.map((name) => {
  const { Picture, line, example = {} } = TWISTS[name];
  return (
    <li class="topic">
      <div class="picture large" aria-hidden="true">
        <Picture drawn={example} />
      </div>
      <h3>{t(`twist.${name}`)}</h3>
      <p>{line(example)}</p>
    </li>
  );
});
if (twists) render(topics, twists);
