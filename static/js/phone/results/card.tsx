// Each phone ends on its owner's own game.

import { useState } from "preact/hooks";
import { boot } from "../../core/boot.ts";
import type { Translator } from "../../core/translator.ts";
import type { OwnResult } from "../../protocol";
import type { Player, Room } from "../../types";
import { Pig } from "../../ui/art/pig.ts";
import { save } from "../../ui/controls/save.ts";
import { Name } from "../../ui/people/portrait.tsx";
import { useWords } from "../../ui/use-words.ts";
import { paintCard } from "./card-picture.ts";
import "./card.css";

export type Card = ReturnType<typeof cardOf>;

function headline(t: Translator, room: Room, { id, place }: OwnResult): string {
  const { podium, winners } = room;
  if (winners.includes(id)) return t("own.winner");
  return place ? t("score.place", { place, people: podium?.placed ?? 0 }) : t("own.unplaced");
}

/** The screen and the picture are both drawn from this. */
function cardOf(t: Translator, room: Room, { name, pig, coat }: Player, result: OwnResult) {
  const { id, points, letters, first_signals, best_reaction_ms: best, ahead_on } = result;
  const isParty = room.podium?.format === "party";
  const team = room.podium?.teams.find((it) => it.team === result.team);
  const facts = [
    isParty ? [t("own.points"), `${points}`] : letters && [t("own.letters"), letters],
    [t("own.fours"), `${first_signals}`],
    best && [t("alone.best"), t.seconds(best)],
  ];
  return {
    name,
    pig,
    coat,
    room: [room.settings.title || t("title"), team?.name].filter(Boolean).join(" · "),
    headline: headline(t, room, result),
    tie: ahead_on ? t(`tie.${ahead_on}`) : "",
    facts: facts.flatMap((fact) => (fact ? [fact] : [])),
    awards: room.awards.filter((it) => it.player === id).map(({ award }) => t(`award.${award}`)),
  };
}

// Over plain http, and on most laptops, a browser shares no files.
const sharesPictures = () =>
  !!navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] });

async function handOver(t: Translator, card: Card, name: string): Promise<void> {
  const file = new File([await paintCard(t, card)], name, { type: "image/png" });
  if (!sharesPictures()) return save(file);
  await navigator
    .share?.({ files: [file] })
    .catch((error) => (error.name === "AbortError" ? undefined : save(file)));
}

export function OwnCard({ room, me, result }: RoomProps & { me: Player; result: OwnResult }) {
  const t = useWords();
  const card = cardOf(t, room, me, result);
  const [busy, setBusy] = useState(false);
  const keep = () => {
    setBusy(true);
    handOver(t, card, `spoons-${boot.code}-${room.game}.png`).finally(() => setBusy(false));
  };
  return (
    <section class="own-card" data-testid={room.heat ? "place" : null}>
      <span class="face">
        <Pig pig={card.pig} coat={card.coat} face="happy" />
      </span>
      <div>
        <Name name={card.name} />
        <h2>{card.headline}</h2>
        {card.tie && <p>{card.tie}</p>}
      </div>
      <dl>
        {card.facts.map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
      {card.awards.length > 0 && (
        <ul>
          {card.awards.map((award) => (
            <li>★ {award}</li>
          ))}
        </ul>
      )}
      <button class="button" onClick={busy ? undefined : keep}>
        {t(sharesPictures() ? "own.share" : "own.save")}
      </button>
    </section>
  );
}
