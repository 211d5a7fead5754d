// What a phone holds beyond any viewer's state: moves that it has guessed at, and its guest's choices.
import type { ViewAction, ViewState } from "../../ui/viewer.ts";

export interface PlayerState extends ViewState {
  guesses: Guesses;
  screen: ScreenState;
}

export interface Guesses {
  /** This card is shown as gone, though the server's last `hand` still has it. */
  passed: string | null;
  /** This phone's grab in this deal. While `pending`, it is shown as if it had counted. */
  grab: { ms: number; pending: boolean } | null;
  /** The player has handed on a card of their pile in this deal, and needs no more telling. */
  handedOn: boolean;
  /** A ghost has made this player's pig feint in this deal. It is empty if another tab chose. */
  haunted: string | null;
  /** A watcher's own race in this deal, which the server never hears of. */
  along: { ms: number | null; frozenUntil: number | null };
}

export interface DeviceFacts {
  /** Several people play on this screen, and the first of them leads. */
  shared: boolean;
  leads: boolean;
  /** Another pane would fit, and the panes would fit if they were turned the other way. */
  hasRoom: boolean;
  turns: boolean;
  facing: boolean;
  /** They are all at one table, which is drawn once, and each pane is only an edge of it. */
  flat: boolean;
  /** A keyboard has room for two people. */
  keys: { cards: string; signal: string; feint: string; ready: string } | null;
  /** Somebody is in a round with their side of it, so nobody can type. */
  keysBusy: boolean;
}

export interface ScreenState {
  /** The guest has no seat, and chose to look on. */
  watching: boolean;
  /** The guest is playing the lobby's lesson. */
  lesson: boolean;
  /** The guest has left this game's winners for the lobby. */
  dismissedGame: number;
  /** The guest asked for their seat back, and the room has forgotten, as after a restart. */
  claimLost: boolean;
  /** The guest seems to have a keyboard, so hints name its keys. */
  keyboard: boolean;
  device: DeviceFacts;
  /** The guest has chosen picture cards. */
  pictures: boolean;
  /** The page before passed these on, so that a guest need not type a name twice. */
  arrival: { name: string; practise: string } | null;
  /** An organiser has come to this page to play. */
  wantsSeat: boolean;
}

export type PlayerAction =
  | ViewAction
  | { type: "screen_changed"; changes: Partial<ScreenState> }
  | { type: "pile_pass_sent" }
  | { type: "haunted"; player: string }
  | { type: "pass_sent"; card: string }
  | { type: "grab_sent" | "tapped_late"; ms: number }
  | { type: "grab_answered"; deal: string }
  /** `ms` is 0 if no signal had been drawn. */
  | { type: "watcher_tapped"; ms: number };
