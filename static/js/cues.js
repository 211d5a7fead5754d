// What is heard, felt or read aloud. A signal is only ever read aloud (rule 16).
import { t } from "./catalogue.js";
import { cheer } from "./parts/honours.js";
import { headline, margin } from "./parts/race.js";
import { play } from "./sound.js";
import { nameOf, store, subscribe } from "./state.js";

/** @import { Room, Store } from "./types" */

const STAMP_MS = 600;

/** @type {(region: "news" | "alarm", text: string) => void} */
const say = (region, text) => document.getElementById(region)?.replaceChildren(text);

/** @param {string} card */
export const cardName = (card) =>
  t("card", { rank: t(`rank.${card[0]}`), suit: t(`suit.${card[1]}`) });

/** @param {Room} room */
function phaseBegan(room) {
  const { phase, result, you } = room;
  say("alarm", "");
  if (phase === "countdown") say("news", t("countdown.ready"));
  if (phase === "paused") say("news", t("paused"));
  if (phase === "round") play("go");
  if (phase === "result" && result) {
    say("news", `${headline(room, result)} ${margin(room, result)}`);
    if (you && room.dealt.includes(you)) play(result.loser === you ? "lose" : "safe");
    if (room.settings.word) setTimeout(() => play("stamp"), STAMP_MS);
  }
  if (phase === "over") {
    say("news", cheer(room));
    play("win");
  }
}

/** @param {Store} before */
function cardsCame(before) {
  const fresh = store.hand?.cards.flatMap((c) => (c && !before.hand?.cards.includes(c) ? c : []));
  if (!fresh?.length) return;
  play(before.hand ? "arrive" : "deal");
  say("news", fresh.map(cardName).join(", "));
}

subscribe((before) => {
  const { room, hand, signalled, feints } = store;
  if (!room) return;
  const corrected = room.result?.loser !== before.room?.result?.loser && room.phase === "result";
  if (before.room && (room.phase !== before.room.phase || corrected)) phaseBegan(room);
  if (hand !== before.hand) cardsCame(before);
  if (room.phase !== "round") return;
  if (signalled.length > 0 && before.signalled.length === 0) {
    say("alarm", t(`signal.${room.settings.variant}`, { name: nameOf(room, signalled[0]) }));
  }
  if (feints.length > before.feints.length) {
    say("news", t("signal.feint", { name: nameOf(room, feints[feints.length - 1]) }));
  }
  if (store.frozen && !before.frozen) say("news", t("hint.frozen"));
});
