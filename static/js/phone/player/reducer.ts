// A phone's state is a pure function of what has happened: messages, the guest's actions and time.
import { isAboutAnotherDeal } from "../../core/reducer.ts";
import type { Reducer } from "../../core/store.ts";
import { createTranslator, type Translator } from "../../core/translator.ts";
import type { Room } from "../../types";
import { type ViewAction, viewReducer } from "../../ui/viewer.ts";
import type { Guesses, PlayerAction, PlayerState, ScreenState } from "./state.ts";

export const USUAL_KEYS = { cards: "1234", signal: " ", feint: "f", ready: "r" };

const NO_GUESSES: Guesses = {
  passed: null,
  grab: null,
  handedOn: false,
  haunted: null,
  along: { ms: null, frozenUntil: null },
};

const FRESH_SCREEN: ScreenState = {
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
    flat: false,
    keys: USUAL_KEYS,
    keysBusy: false,
  },
  pictures: false,
  arrival: null,
  wantsSeat: false,
};

export function playerReducer(t: Translator): Reducer<PlayerState, PlayerAction> {
  const view = viewReducer(t);

  function reduce(state: PlayerState, action: PlayerAction, now: number): PlayerState {
    const { server, guesses, screen } = state;
    const guess = (changes: Partial<Guesses>) => ({
      ...state,
      guesses: { ...guesses, ...changes },
    });
    switch (action.type) {
      case "screen_changed":
        return { ...state, screen: { ...screen, ...action.changes } };
      case "pass_sent":
        return guess({ passed: action.card });
      case "pile_pass_sent":
        return guess({ handedOn: true });
      case "haunted":
        return guess({ haunted: guesses.haunted ?? action.player });
      case "grab_sent":
        return guess({ grab: { ms: action.ms, pending: server.frozenUntil === null } });
      case "tapped_late":
        return guess({ grab: guesses.grab ?? { ms: action.ms, pending: false } });
      case "grab_answered":
        if (action.deal !== server.room?.deal) return state;
        // From here the server's `signal` says whether it counted. The rest stays, to explain a loss.
        return guess({ grab: guesses.grab && { ...guesses.grab, pending: false } });
      case "watcher_tapped":
        return guess({
          along: tapAlong(guesses.along, action.ms, now + (server.room?.freeze_ms ?? 0)),
        });
      default:
        return {
          ...view.reduce(state, action, now),
          guesses: correct(guesses, action, server.room),
          screen: action.type === "state" ? follow(screen, server.room, action.message) : screen,
        };
    }
  }

  return {
    initial: { ...view.initial, guesses: NO_GUESSES, screen: FRESH_SCREEN },
    reduce: (...step) => nameTheCards(reduce(...step)),
    expiries: (state) => [...view.expiries(state), state.guesses.along.frozenUntil],
  };
}

function nameTheCards(state: PlayerState): PlayerState {
  const {
    t,
    screen: { pictures },
  } = state;
  return t.pictures === pictures
    ? state
    : { ...state, t: createTranslator(t.language, t.texts, pictures) };
}

/** A watcher who races along is frozen as a player would be, or tapping non-stop would always win. */
function tapAlong(along: Guesses["along"], ms: number, thawsAt: number) {
  if (along.ms !== null) return along;
  return ms > 0 && along.frozenUntil === null
    ? { ...along, ms }
    : { ...along, frozenUntil: thawsAt };
}

/** A move is shown at once, until the server's word replaces it. */
function correct(guesses: Guesses, action: ViewAction, room: Room | null): Guesses {
  switch (action.type) {
    case "state":
      return action.message.deal === room?.deal ? guesses : NO_GUESSES;
    case "hand":
    case "disconnected":
      return isAboutAnotherDeal(action, room) ? guesses : { ...guesses, passed: null };
    case "time_passed":
      return (guesses.along.frozenUntil ?? Infinity) <= action.upTo
        ? { ...guesses, along: NO_GUESSES.along }
        : guesses;
    default:
      return guesses;
  }
}

function follow(screen: ScreenState, before: Room | null, room: Room): ScreenState {
  const satDown = before && !before.you && room.you;
  return {
    ...screen,
    claimLost: !room.claim && !room.you && (screen.claimLost || before?.claim === "waiting"),
    lesson: screen.lesson && room.between_games && !!room.you,
    // Someone who sits down after a game has no use for its winners.
    dismissedGame: satDown && room.phase === "over" ? room.game : screen.dismissedGame,
  };
}
