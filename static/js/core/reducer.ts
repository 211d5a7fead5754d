// What a client knows of its room, as a pure function of the server's messages and the time.
import type { ClientAction, ClientState, Room, ServerState } from "../types";
import { buildUpMs, podiumMs } from "./reveal.ts";
import type { Reducer } from "./store.ts";

const FEINT_MS = 600;
const REACTION_MS = 2500;
const NEWS_MS = 10_000;
const REFUSAL_MS = 4000;

const INITIAL: ClientState = {
  server: {
    link: "connecting",
    room: null,
    hand: null,
    table: null,
    signalled: [],
    feints: [],
    freezes: [],
    reactions: [],
    reactionCount: 0,
    endsAt: null,
    revealAt: null,
    news: [],
    roster: null,
    overview: null,
    standings: null,
    frozenUntil: null,
    frozenInRace: false,
  },
  refusal: null,
};

export const CLIENT: Reducer<ClientState, ClientAction> = {
  initial: INITIAL,
  reduce(state, action, now) {
    if (isAboutAnotherDeal(action, state.server.room)) return state;
    return {
      server: noteFreeze(reduceServer(state.server, action, now)),
      refusal: reduceRefusal(state.refusal, action, now),
    };
  },
  expiries: ({ server, refusal }) => [
    server.revealAt,
    server.frozenUntil,
    ...[server.feints, server.freezes, server.reactions, server.news, refusal]
      .flat()
      .map((it) => it?.until),
  ],
};

function reduceRefusal(refusal: ClientState["refusal"], action: ClientAction, now: number) {
  if (action.type === "refused") return { code: action.code, until: now + REFUSAL_MS };
  if (action.type === "state" && refusal?.code === "offline") return null;
  return action.type === "time_passed" && (refusal?.until ?? 0) <= action.upTo ? null : refusal;
}

function noteFreeze(server: ServerState): ServerState {
  const frozenInRace = server.frozenUntil !== null && server.signalled.length > 0;
  return frozenInRace ? { ...server, frozenInRace } : server;
}

/**
 * The first `state` of a result sets the time, so that a later one cannot take a verdict back.
 */
function revealTime(
  { room: before, revealAt }: ServerState,
  room: Room,
  now: number,
): number | null {
  if (room.phase === before?.phase && room.deal === before.deal) return revealAt;
  const ms = buildUpMs(room) || podiumMs(room, before);
  return ms > 0 ? now + ms : null;
}

export function isAboutAnotherDeal(action: ClientAction, room: Room | null) {
  if (action.type === "state" || !("message" in action)) return false;
  return "deal" in action.message && action.message.deal !== room?.deal;
}

/** What the server has said. Nothing that the guest does changes it. */
function reduceServer(server: ServerState, action: ClientAction, now: number): ServerState {
  switch (action.type) {
    case "state": {
      const room = action.message;
      const sameDeal = room.deal === server.room?.deal;
      const sameRound = sameDeal && room.phase === "round";
      return {
        ...server,
        ...(sameRound ? {} : { hand: null, table: null, frozenUntil: null }),
        freezes: sameRound ? server.freezes : [],
        frozenInRace: sameDeal && server.frozenInRace,
        room,
        link: "online",
        // A state that waited for the database may be older than a signal.
        signalled: [...new Set([...(sameDeal ? server.signalled : []), ...room.signalled])],
        endsAt: room.ends_in_ms === null ? null : now + room.ends_in_ms,
        revealAt: revealTime(server, room, now),
        news: freshNews(server, room, now),
        standings: room.game === server.room?.game && room.heat ? server.standings : null,
      };
    }
    case "crowd":
      return { ...server, room: server.room && { ...server.room, ...action.message } };
    case "roster":
      return { ...server, roster: action.message };
    case "overview":
      return { ...server, overview: action.message };
    case "standings":
      return { ...server, standings: action.message };
    case "hand": {
      const hand = action.message;
      return { ...server, hand, frozenUntil: hand.frozen_ms > 0 ? now + hand.frozen_ms : null };
    }
    case "table":
      return { ...server, table: action.message };
    case "signal":
      return { ...server, signalled: [...server.signalled, action.message.player] };
    case "feint": {
      const feint = { player: action.message.player, until: now + FEINT_MS };
      return { ...server, feints: [...server.feints, feint] };
    }
    case "freeze": {
      const { player, ms } = action.message;
      return { ...server, freezes: [...server.freezes, { player, ms, until: now + ms }] };
    }
    case "reaction": {
      const key = server.reactionCount;
      const reaction = { ...action.message, key, until: now + REACTION_MS };
      return { ...server, reactions: [...server.reactions, reaction], reactionCount: key + 1 };
    }
    case "time_passed":
      return {
        ...server,
        feints: server.feints.filter(({ until }) => until > action.upTo),
        freezes: server.freezes.filter(({ until }) => until > action.upTo),
        news: server.news.filter(({ until }) => until > action.upTo),
        reactions: server.reactions.filter(({ until }) => until > action.upTo),
        revealAt: (server.revealAt ?? 0) > action.upTo ? server.revealAt : null,
        frozenUntil: (server.frozenUntil ?? 0) > action.upTo ? server.frozenUntil : null,
      };
    case "disconnected":
      return server.link === "full" ? server : { ...server, link: "offline" };
    case "room_full":
      return { ...server, link: "full" };
    case "room_gone":
      return { ...server, link: "gone" };
    default:
      return server;
  }
}

/**
 * News that comes in a round is told after it. A page that opens between games is told none,
 * because it may be hours old.
 */
function freshNews(
  { room: before, news }: ServerState,
  room: Room,
  now: number,
): ServerState["news"] {
  if (room.phase === "round" || (!before && room.wait === "start")) return [];
  const told = before && before.phase !== "round" ? before.news : [];
  const isIn = (list: Room["news"], it: Room["news"][number]) =>
    list.some(({ number, kind }) => number === it.number && kind === it.kind);
  const untold = room.news.filter((it) => !isIn(told, it));
  // The server takes back whatever is no longer true.
  return [
    ...news.filter((it) => isIn(room.news, it)),
    ...untold.map((it) => ({ ...it, until: now + NEWS_MS })),
  ];
}
