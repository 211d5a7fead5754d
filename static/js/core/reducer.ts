// The page's state is a pure function of what has happened: messages, the guest's actions and time.
import type { Action, Guesses, PageState, Room, ScreenState, ServerState } from "../types";
import { buildUpMs, podiumMs } from "./reveal.ts";

const FEINT_MS = 600;
const REACTION_MS = 2500;
const NEWS_MS = 10_000;
const REFUSAL_MS = 4000;

export const USUAL_KEYS = { cards: "1234", signal: " ", feint: "f" };

export const INITIAL: PageState = {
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
    feintReadyAt: null,
  },
  guesses: { passed: null, grab: null, handedOn: false, along: { ms: null, frozenUntil: null } },
  screen: {
    refusal: null,
    sheet: null,
    watching: false,
    lesson: false,
    dismissedGame: 0,
    claimLost: false,
    keyboard: false,
    device: {
      shared: false,
      leads: true,
      hasRoom: false,
      turns: false,
      facing: false,
      keys: USUAL_KEYS,
      keysBusy: false,
    },
    pictures: false,
    language: "",
    arrival: { name: "", practise: "", wantsSeat: false },
  },
};

export function reduce(state: PageState, action: Action, now: number): PageState {
  if (isAboutAnotherDeal(action, state.server.room)) return state;
  return {
    server: noteFreeze(reduceServer(state.server, action, now)),
    guesses: reduceGuesses(state.guesses, action, state.server, now),
    screen: reduceScreen(state.screen, action, state.server.room, now),
  };
}

/** When the next `time_passed` is due, or Infinity if nothing is waiting to run out. */
export function nextExpiry({ server, guesses, screen }: PageState) {
  const passing = [
    server.feints,
    server.freezes,
    server.reactions,
    server.news,
    screen.refusal,
  ].flat();
  const times = [
    server.revealAt,
    server.frozenUntil,
    server.feintReadyAt,
    guesses.along.frozenUntil,
    ...passing.map((it) => it?.until),
  ];
  return Math.min(...times.map((time) => time ?? Infinity));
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

function isAboutAnotherDeal(action: Action, room: Room | null): boolean {
  if (action.type === "state") return false;
  const subject = "message" in action ? action.message : action;
  return "deal" in subject && subject.deal !== room?.deal;
}

/** What the server has said. Nothing that the guest does changes it. */
function reduceServer(server: ServerState, action: Action, now: number): ServerState {
  switch (action.type) {
    case "state": {
      const room = action.message;
      const sameDeal = room.deal === server.room?.deal;
      const sameRound = sameDeal && room.phase === "round";
      return {
        ...server,
        ...(sameRound ? {} : { hand: null, table: null, frozenUntil: null, feintReadyAt: null }),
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
      const { room } = server;
      const own = room && feint.player === room.you;
      const feintReadyAt = own ? now + room.feint_every_ms : server.feintReadyAt;
      return { ...server, feints: [...server.feints, feint], feintReadyAt };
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
        feintReadyAt: (server.feintReadyAt ?? 0) > action.upTo ? server.feintReadyAt : null,
      };
    case "disconnected":
      return { ...server, link: "offline" };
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
  const untold = room.news.filter(
    (it) => !told.some(({ number, kind }) => number === it.number && kind === it.kind),
  );
  return [...news, ...untold.map((it) => ({ ...it, until: now + NEWS_MS }))];
}

/** Moves that are shown at once, until the server's word replaces them. */
function reduceGuesses(
  guesses: Guesses,
  action: Action,
  before: ServerState,
  now: number,
): Guesses {
  switch (action.type) {
    case "state":
      return action.message.deal === before.room?.deal ? guesses : INITIAL.guesses;
    case "pass_sent":
      return { ...guesses, passed: action.card };
    case "hand":
    case "disconnected":
      return { ...guesses, passed: null };
    case "pile_pass_sent":
      return { ...guesses, handedOn: true };
    case "grab_sent":
      return { ...guesses, grab: { ms: action.ms, pending: before.frozenUntil === null } };
    case "tapped_late":
      return { ...guesses, grab: guesses.grab ?? { ms: action.ms, pending: false } };
    case "grab_answered":
      // From here the server's `signal` says whether it counted. The rest stays, to explain a loss.
      return { ...guesses, grab: guesses.grab && { ...guesses.grab, pending: false } };
    default:
      return {
        ...guesses,
        along: reduceAlong(guesses.along, action, now + (before.room?.freeze_ms ?? 0)),
      };
  }
}

/**
 * A watcher who races along is frozen as a player would be, or tapping non-stop would always win.
 */
function reduceAlong(along: Guesses["along"], action: Action, thawsAt: number): Guesses["along"] {
  if (along.ms !== null) return along;
  if (action.type === "watcher_tapped" && action.ms > 0 && along.frozenUntil === null) {
    return { ...along, ms: action.ms };
  }
  if (action.type === "watcher_tapped") return { ...along, frozenUntil: thawsAt };
  const thawed = action.type === "time_passed" && (along.frozenUntil ?? Infinity) <= action.upTo;
  return thawed ? INITIAL.guesses.along : along;
}

/** What this guest has opened, closed or chosen. The server knows nothing of it. */
function reduceScreen(
  screen: ScreenState,
  action: Action,
  room: Room | null,
  now: number,
): ScreenState {
  switch (action.type) {
    case "state": {
      const next = action.message;
      const dealt = next.phase === "round" && room?.phase !== "round";
      const dealtIn = dealt && next.dealt.includes(next.you ?? "");
      const satDown = room && !room.you && next.you;
      return {
        ...screen,
        refusal: screen.refusal?.code === "offline" ? null : screen.refusal,
        claimLost: !next.claim && !next.you && (screen.claimLost || room?.claim === "waiting"),
        lesson: screen.lesson && next.between_games && !!next.you,
        // An open sheet would hide the cards. A host who has none can carry on with theirs.
        sheet: dealtIn ? null : screen.sheet,
        // Someone who sits down after a game has no use for its winners.
        dismissedGame: satDown && next.phase === "over" ? next.game : screen.dismissedGame,
      };
    }
    case "refused":
      return { ...screen, refusal: { code: action.code, until: now + REFUSAL_MS } };
    case "time_passed":
      return (screen.refusal?.until ?? 0) > action.upTo ? screen : { ...screen, refusal: null };
    case "sheet_opened":
      return { ...screen, sheet: action.sheet };
    case "sheet_closed":
      return { ...screen, sheet: null };
    case "lesson_set":
      return { ...screen, lesson: action.lesson };
    case "watching_set":
      return { ...screen, watching: action.watching };
    case "winners_dismissed":
      return { ...screen, dismissedGame: room?.game ?? 0 };
    case "arrival_set":
      return { ...screen, arrival: { ...screen.arrival, ...action.arrival } };
    case "device_changed":
      return { ...screen, device: action.device };
    case "keyboard_seen":
      return { ...screen, keyboard: true };
    case "pictures_set":
      return { ...screen, pictures: action.pictures };
    case "language_set":
      return { ...screen, language: action.language };
    default:
      return screen;
  }
}
