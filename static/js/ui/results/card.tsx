// A player's own game, as a card. Their phone ends on it, and the results page keeps it.
import { useState } from "preact/hooks";
import { boot } from "../../core/boot.ts";
import type { Translator } from "../../core/translator.ts";
import type { Award, OwnResult, Podium } from "../../protocol";
import { Pig } from "../art/pig.ts";
import { save } from "../controls/save.ts";
import { Name } from "../people/portrait.tsx";
import { useWords } from "../use-words.ts";
import { paintCard } from "./card-picture.ts";
import "./card.css";

export interface Card extends Omit<OwnResult, "team">, Pick<Podium, "format" | "placed"> {
  name: string;
  pig: number;
  coat: number;
  won: boolean;
  team: string | null;
  awards: Award["award"][];
  title: string;
  game: number;
  at: string | number;
}

export type Worded = ReturnType<typeof inWords>;

/** The screen and the picture are both drawn from this. */
function inWords(t: Translator, card: Card) {
  const { name, pig, coat, place, points, letters, best_reaction_ms: best, ahead_on } = card;
  const facts = [
    card.format === "party"
      ? [t("own.points"), `${points}`]
      : letters && [t("own.letters"), letters],
    [t("own.fours"), `${card.first_signals}`],
    best && [t("alone.best"), t.seconds(best)],
  ];
  const placing = place ? t("score.place", { place, people: card.placed }) : t("own.unplaced");
  return {
    name,
    pig,
    coat,
    room: [card.title || t("title"), card.team ?? ""].filter(Boolean),
    date: t.date(card.at, { year: "numeric", month: "long", day: "numeric" }),
    headline: card.won ? t("own.winner") : placing,
    tie: ahead_on ? t(`tie.${ahead_on}`) : "",
    facts: facts.flatMap((fact) => (fact ? [fact] : [])),
    awards: card.awards.map((award) => t(`award.${award}`)),
  };
}

// Over plain http, and on most laptops, a browser shares no files.
const sharesPictures = () =>
  !!navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] });

async function handOver(canvas: HTMLCanvasElement, name: string) {
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!blob) return;
  const file = new File([blob], name, { type: blob.type });
  if (!sharesPictures()) return save(file);
  await navigator
    .share?.({ files: [file] })
    .catch((error) => error.name === "AbortError" || save(file));
}

export function OwnCard({ card, testId }: { card: Card; testId?: string | null }) {
  const t = useWords();
  const words = inWords(t, card);
  // A chat app's browser may share nothing and drop a download without a word. So the picture is
  // shown as well, where it can be pressed and held.
  const [picture, setPicture] = useState("");
  async function keep() {
    const canvas = await paintCard(t, words);
    setPicture(canvas.toDataURL());
    await handOver(canvas, `spoons-${boot.code}-${card.game}.png`);
  }
  return (
    <section class="own-card" data-testid={testId}>
      <span class="face">
        <Pig pig={card.pig} coat={card.coat} face="happy" />
      </span>
      <div>
        <Name name={card.name} />
        <h2>{words.headline}</h2>
        {words.tie && <p>{words.tie}</p>}
      </div>
      <dl>
        {words.facts.map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
      {words.awards.length > 0 && (
        <ul>
          {words.awards.map((award) => (
            <li>★ {award}</li>
          ))}
        </ul>
      )}
      <button class="button on-screen" onClick={keep}>
        {t(sharesPictures() ? "own.share" : "own.save")}
      </button>
      {picture && (
        <figure>
          <figcaption role="status">{t("own.hold")}</figcaption>
          <img
            src={picture}
            alt={words.headline}
            onLoad={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
          />
        </figure>
      )}
    </section>
  );
}
