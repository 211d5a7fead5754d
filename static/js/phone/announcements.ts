// What is heard, felt or read aloud. A signal is only ever read aloud.

import { inHeat } from "../core/party.ts";
import { isBuildingUp } from "../core/reveal.ts";
import { nameOf } from "../core/room.ts";
import type { Translator } from "../core/translator.ts";
import type { Room } from "../types";
import { callouts, stakesOf } from "../ui/results/callouts.ts";
import { headline, margin, pointsWon } from "../ui/results/verdict.tsx";
import { winnersHeadline } from "../ui/results/winners.tsx";
import { whereabouts } from "../ui/status/whereabouts.ts";
import { cardName } from "../ui/table/card-names.ts";
import { twistInWords } from "../ui/twists/announce.tsx";
import type { PlayerStore } from "./player/player.ts";
import { isFrozen, isRacing, myCards } from "./player/round.ts";
import { screenName } from "./player/screen-name.ts";
import type { PlayerState } from "./player/state.ts";
import { play } from "./sound.ts";
import { standingsTitle } from "./title.tsx";

const STAMP_MS = 600;

export function startAnnouncements({ subscribe }: PlayerStore) {
  subscribe((state, before) => {
    const { t } = state;
    const { room } = state.server;
    const was = before.server.room;
    if (!room || ["join", "shut"].includes(screenName(state))) return;
    const corrected = room.phase === "result" && room.result?.loser !== was?.result?.loser;
    const changed = was && (room.phase !== was.phase || corrected);
    if (isBuildingUp(state) && changed) announceBuildUp(t, room);
    else if (!isBuildingUp(state) && (changed || isBuildingUp(before))) announcePhase(t, room);
    announceCards(t, state, before);
    if (room.phase === "round") announceGestures(t, room, state, before);
  });
}

function say(region: "news" | "alarm", text: string) {
  const element = document.getElementById(region);
  if (element) element.textContent = text;
}

function announceBuildUp(t: Translator, { podium }: Room) {
  say("alarm", "");
  say("news", t(podium ? "reveal.podium" : "reveal.who"));
}

const sayAll = (...sentences: (string | false | null | undefined)[]) =>
  say("news", sentences.filter(Boolean).join("\n"));

function announcePhase(t: Translator, room: Room) {
  const { phase, result, you } = room;
  say("alarm", "");
  if (phase === "countdown")
    sayAll(
      t("countdown.ready"),
      room.heat > 0 && whereabouts(t, room),
      ...stakesOf(t, room),
      room.round_in_stage === 1 && twistInWords(t, room),
    );
  if (phase === "standings") {
    const secret = room.stakes.includes("podium_next");
    const place =
      !secret &&
      room.rank &&
      t("score.place", { place: room.rank.place, people: room.rank.placed });
    sayAll(standingsTitle(t, room), place);
  }
  if (phase === "paused") say("news", t("paused"));
  if (phase === "round") play("go");
  if (phase === "result" && result) {
    sayAll(
      `${headline(t, room, result)} ${margin(t, room, result)}`,
      inHeat(room) && pointsWon(t, room, result),
      ...callouts(t, room, result).map(({ text }) => text),
    );
    if (you && room.dealt.includes(you)) play(result.loser === you ? "lose" : "safe");
    if (room.for_letters) setTimeout(() => play("stamp"), STAMP_MS);
  }
  if (phase === "over") {
    say("news", winnersHeadline(t, room));
    play("win");
  }
}

function announceCards(t: Translator, state: PlayerState, before: PlayerState) {
  const held = myCards(before);
  const fresh = myCards(state).flatMap((card) => (card && !held.includes(card) ? card : []));
  if (fresh.length === 0) return;
  play(before.server.hand ? "arrive" : "deal");
  say("news", fresh.map((it) => cardName(t, it)).join(", "));
}

function announceGestures(t: Translator, room: Room, state: PlayerState, before: PlayerState) {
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
