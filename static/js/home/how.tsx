// The entry point of the rules page. The server wrote the page, and this draws its pictures.

import { keysOf } from "../core/keys-of.ts";
import { reloadInLanguage, servedTranslator } from "../core/language.ts";
import "../ui/page.css";
import { render } from "preact";
import { readBoot } from "../core/boot.ts";
import { SmallPicture } from "../ui/art/pictures.tsx";
import { FACES, Pig } from "../ui/art/pig.ts";
import { Spoon, Suit } from "../ui/art/things.ts";
import { TWIST_NAMES, TWISTS } from "../ui/twists/index.ts";
import "./how.css";

readBoot();
reloadInLanguage();
const t = servedTranslator();
function Art({ art, pig, face, suit = "", rank = "" }: DOMStringMap) {
  if (art === "Pig")
    return <Pig pig={Number(pig)} face={keysOf(FACES).find((it) => it === face)} />;
  if (art === "Suit") return <Suit suit={suit} />;
  return art === "Spoon" ? <Spoon /> : <SmallPicture rank={rank} />;
}

for (const box of document.querySelectorAll<HTMLElement>("[data-art]"))
  render(<Art {...box.dataset} />, box);

const twists = document.getElementById("twists");
const topics = TWIST_NAMES.map((name) => {
  const { Picture, sentence, example = {} } = TWISTS[name];
  return (
    <li class="topic">
      <div class="picture large" aria-hidden="true">
        <Picture drawn={example} />
      </div>
      <h3>{t(`twist.${name}`)}</h3>
      <p>{sentence(t, example)}</p>
    </li>
  );
});
if (twists) render(topics, twists);
