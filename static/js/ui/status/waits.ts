// What a table is waiting for, who can end the wait, and how. Every screen tells it the same way.

import { may, mayEnd, nameOf, playersOf } from "../../core/room.ts";
import type { Translator } from "../../core/translator.ts";
import type { Outgoing, Room } from "../../types";

const awaited = (t: Translator, room: Room) =>
  t.shortList(room.waiting_for.map((id) => nameOf(room, id)));

/** The host can end a wait, or the organiser, or any player once the organiser has gone. */
const inCharge = ({ organiser_is }: Room) =>
  organiser_is === "absent" ? "anyone" : organiser_is ? "organiser" : "host";

const host = (room: Room) => ({ name: nameOf(room, room.host) });

function whyPaused(t: Translator, room: Room) {
  if (room.paused === "idle") return t("paused.idle");
  const name = nameOf(room, room.paused_by);
  if (name) return t("paused.host", { name });
  return t(room.organiser_is ? "paused.organiser" : "paused.someone");
}

function awaitsDeal(t: Translator, room: Room) {
  if (room.organiser) return t("wait.deal.you");
  if (room.organiser_is) return t("wait.deal.organiser");
  return room.host ? t("lobby.waiting", host(room)) : t("lobby.few");
}

const WAITS: Record<NonNullable<Room["wait"]>, (t: Translator, room: Room) => string> = {
  start: (t, room) =>
    room.organiser_is === "absent" ? t("wait.start.absent") : awaitsDeal(t, room),
  resume: whyPaused,
  players: (t, room) => t("countdown.stuck", { names: awaited(t, room) }),
  anybody: (t) => t("wait.anybody"),
  outage: (t) => t("wait.outage"),
  loser: (t, room) => t("real.naming", { name: nameOf(room, room.shown?.player ?? null) }),
  next_deal(t, room) {
    if (room.result?.final) return t("wait.winners");
    return room.organiser_is === "absent" ? t("wait.deal.anyone") : awaitsDeal(t, room);
  },
  tables: (t) => t("wait.tables"),
};

/** Says what the table waits for, or nothing if it waits only for its clock. */
export function waitText(t: Translator, room: Room) {
  if (room.wait) return WAITS[room.wait](t, room);
  return room.waiting_for.length > 0 ? t("countdown.away", { names: awaited(t, room) }) : "";
}

/** Tells someone who cannot end the wait who can, unless `waitText` has said so already. */
export function whoCanAct(t: Translator, room: Room) {
  if (wayOn(t, room)) return "";
  const who = room.paused === "idle" ? "anyone" : inCharge(room);
  if (room.wait === "resume") return t(`wait.resume.${who}`, host(room));
  if (room.wait === "players") return t(`wait.players.${who}`, host(room));
  return "";
}

/** Returns what this guest can do to end the wait, if anything. */
export function wayOn(t: Translator, room: Room): { label: string; event: Outgoing } | undefined {
  const { wait, waiting_for, result } = room;
  const canGo = playersOf(room, waiting_for).every((player) => player.can_put_out);
  if (wait === "players" && canGo && may(room, "put_out")) {
    const label = t("wait.put_out", { names: awaited(t, room) });
    return { label, event: ["put_out", { players: waiting_for }] };
  }
  if (wait === "anybody" && mayEnd(room)) {
    return { label: t("end_game"), event: ["end_game"] };
  }
  if (may(room, "next_deal")) {
    return { label: t(result?.final ? "real.finish" : "real.next"), event: ["next_deal"] };
  }
  if (may(room, "resume")) {
    return { label: t(room.paused ? "resume" : "countdown.skip"), event: ["resume"] };
  }
}
