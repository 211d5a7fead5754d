// What is heard, felt or read aloud. A signal is only ever read aloud.

import { t } from "../core/i18n.js";
import { inHeat } from "../core/party.js";
import { isBuildingUp } from "../core/reveal.js";
import { nameOf, screenName } from "../core/room.js";
import { isFrozen, isRacing, myCards } from "../core/round.js";
import { callouts, stakesOf } from "../ui/results/callouts.js";
import { headline, margin, pointsWon } from "../ui/results/verdict.js";
import { winnersHeadline } from "../ui/results/winners.js";
import { whereabouts } from "../ui/status/whereabouts.js";
import { cardName } from "../ui/table/card-names.js";
import { twistInWords } from "../ui/twists/announce.js";
import { play } from "./sound.js";
import { standingsTitle } from "./title.js";

/** @import { PageState, Room } from "../types" */

const STAMP_MS = 600;

/** @param {import("../core/store.js").Store} store */
export function startAnnouncements({ subscribe }) {
  subscribe((state, before) => {
    const { room } = state.server;
    const was = before.server.room;
    if (!room || ["join", "shut"].includes(screenName(state))) return;
    const corrected = room.phase === "result" && room.result?.loser !== was?.result?.loser;
    const changed = was && (room.phase !== was.phase || corrected);
    if (isBuildingUp(state) && changed) announceBuildUp(room);
    else if (!isBuildingUp(state) && (changed || isBuildingUp(before))) announcePhase(room);
    announceCards(state, before);
    if (room.phase === "round") announceGestures(room, state, before);
  });
}

/** @type {(region: "news" | "alarm", text: string) => void} */
function say(region, text) {
  const element = document.getElementById(region);
  if (element) element.textContent = text;
}

/** @param {Room} room */
function announceBuildUp({ podium }) {
  say("alarm", "");
  say("news", t(podium ? "reveal.podium" : "reveal.who"));
}

/** @param {(string | false | null | undefined)[]} sentences */
const sayAll = (...sentences) => say("news", sentences.filter(Boolean).join("\n"));

/** @param {Room} room */
function announcePhase(room) {
  const { phase, result, you } = room;
  say("alarm", "");
  if (phase === "countdown")
    sayAll(
      t("countdown.ready"),
      room.heat > 0 && whereabouts(room),
      ...stakesOf(room),
      room.round_in_stage === 1 && twistInWords(room),
    );
  if (phase === "standings") {
    const secret = room.stakes.includes("podium_next");
    const place =
      !secret &&
      room.rank &&
      t("score.place", { place: room.rank.place, people: room.rank.placed });
    sayAll(standingsTitle(room), place);
  }
  if (phase === "paused") say("news", t("paused"));
  if (phase === "round") play("go");
  if (phase === "result" && result) {
    sayAll(
      `${headline(room, result)} ${margin(room, result)}`,
      inHeat(room) && pointsWon(room, result),
      ...callouts(room, result).map(({ text }) => text),
    );
    if (you && room.dealt.includes(you)) play(result.loser === you ? "lose" : "safe");
    if (room.for_letters) setTimeout(() => play("stamp"), STAMP_MS);
  }
  if (phase === "over") {
    say("news", winnersHeadline(room));
    play("win");
  }
}

/** @type {(state: PageState, before: PageState) => void} */
function announceCards(state, before) {
  const held = myCards(before);
  const fresh = myCards(state).flatMap((card) => (card && !held.includes(card) ? card : []));
  if (fresh.length === 0) return;
  play(before.server.hand ? "arrive" : "deal");
  say("news", fresh.map(cardName).join(", "));
}

/** @type {(room: Room, state: PageState, before: PageState) => void} */
function announceGestures(room, state, before) {
  const { signalled, feints, freezes } = state.server;
  if (isRacing(state) && !isRacing(before)) {
    say("alarm", t(`signal.${room.variant}`, { name: nameOf(room, signalled[0]) }));
  }
  if (feints.length > before.server.feints.length) {
    say("news", t("signal.feint", { name: nameOf(room, feints[feints.length - 1].player) }));
  }
  const frozen =
    freezes.length > before.server.freezes.length && freezes[freezes.length - 1].player;
  if (frozen && frozen !== room.you)
    say("news", t("signal.frozen", { name: nameOf(room, frozen) }));
  if (isFrozen(state) && !isFrozen(before)) say("news", t("hint.frozen"));
}
