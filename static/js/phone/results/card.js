// Each phone ends on its owner's own game.
import { useState } from "preact/hooks";
import { boot } from "../../core/boot.js";
import { seconds, t } from "../../core/i18n.js";
import { topStep } from "../../core/podium.js";
import { Pig } from "../../ui/art/pig.js";
import { save } from "../../ui/controls/save.js";
import { html } from "../../ui/html.js";
import { Name } from "../../ui/people/portrait.js";
import { paintCard } from "./card-picture.js";
import "./card.css";

/** @import { OwnResult } from "../../protocol" */
/** @import { Player, Room } from "../../types" */
/** @typedef {ReturnType<typeof cardOf>} Card */

/** @type {(room: Room, result: OwnResult) => string} */
function headline(room, { id, place }) {
  const { podium, winners } = room;
  const alone = podium?.format === "party" && topStep(room).count === 1;
  if (winners.includes(id)) return t(alone ? "own.champion" : "own.winner");
  return place ? t("score.place", { place, people: podium?.placed ?? 0 }) : t("own.unplaced");
}

/**
 * The screen and the picture are both drawn from this.
 * @param {Room} room
 * @param {Player} me
 * @param {OwnResult} result
 */
function cardOf(room, { name, pig, coat }, result) {
  const { id, points, letters, first_signals, best_reaction_ms: best, ahead_on } = result;
  const isParty = room.podium?.format === "party";
  const team = room.podium?.teams.find((it) => it.team === result.team);
  const facts = [
    isParty ? [t("own.points"), `${points}`] : letters && [t("own.letters"), letters],
    [t("own.fours"), `${first_signals}`],
    best && [t("alone.best"), seconds(best)],
  ];
  return {
    name,
    pig,
    coat,
    room: [room.settings.title || t("title"), team?.name].filter(Boolean).join(" · "),
    headline: headline(room, result),
    tie: ahead_on ? t(`tie.${ahead_on}`) : "",
    facts: facts.flatMap((fact) => (fact ? [fact] : [])),
    awards: room.awards.filter((it) => it.player === id).map(({ award }) => t(`award.${award}`)),
  };
}

// Over plain http, and on most laptops, a browser shares no files.
const sharesPictures = () =>
  !!navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] });

/** @type {(card: Card, name: string) => Promise<void>} */
async function handOver(card, name) {
  const file = new File([await paintCard(card)], name, { type: "image/png" });
  if (!sharesPictures()) return save(file);
  await navigator
    .share?.({ files: [file] })
    .catch((error) => (error.name === "AbortError" ? undefined : save(file)));
}

/** @param {RoomProps & {me: Player, result: OwnResult}} props */
export function OwnCard({ room, me, result }) {
  const card = cardOf(room, me, result);
  const [busy, setBusy] = useState(false);
  const keep = () => {
    setBusy(true);
    handOver(card, `spoons-${boot.code}-${room.game}.png`).finally(() => setBusy(false));
  };
  return html`<section class="own-card" data-testid=${room.heat ? "place" : null}>
    <span class="face"><${Pig} pig=${card.pig} coat=${card.coat} face="happy" /></span>
    <div>
      <${Name} name=${card.name} />
      <h2>${card.headline}</h2>
      ${card.tie && html`<p>${card.tie}</p>`}
    </div>
    <dl>${card.facts.map(([label, value]) => html`<div><dt>${label}</dt><dd dir="auto">${value}</dd></div>`)}</dl>
    ${card.awards.length > 0 && html`<ul>${card.awards.map((award) => html`<li>★ ${award}</li>`)}</ul>`}
    <button class="button" onClick=${busy ? null : keep}>${t(sharesPictures() ? "own.share" : "own.save")}</button>
  </section>`;
}
