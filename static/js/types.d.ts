// The page's own shapes. The server's are generated, in protocol.d.ts. Neither is ever loaded.
import type english from "../locales/en.json";
import type { ClientEvents, Hand, ServerEvents, State, Table } from "./protocol";

export type { ClientEvents, Hand, Player, Result, ServerEvents, Settings, Table } from "./protocol";

/** The server's `state` message. On the page, "state" means all of `PageState`. */
export type Room = State;

/** Every time in here is in milliseconds on the clock of `performance.now()`. */
export interface PageState {
  server: ServerState;
  guesses: Guesses;
  screen: ScreenState;
}

export interface ServerState {
  link: "connecting" | "online" | "offline" | "gone";
  room: Room | null;
  hand: Hand | null;
  table: Table | null;
  /** Those in `room.signalled`, and those named by every `signal` since. */
  signalled: string[];
  feints: { player: string; until: number }[];
  /** Everyone sees these pigs frozen. `frozenUntil` is what stops this player's own grab. */
  freezes: { player: string; ms: number; until: number }[];
  reactions: (ServerEvents["reaction"] & { key: number; until: number })[];
  /** This counts every reaction so far, to give each a key of its own. */
  reactionCount: number;
  /** The phase ends by itself at this time. */
  endsAt: number | null;
  /** A result's loser, or a champion, is named at this time. It is null once they have been. */
  revealAt: number | null;
  /** These are the items of `room.news` that are still fresh enough to show. */
  news: (Room["news"][number] & { until: number })[];
  /** These two come only to a page that has asked: see `useRoster`. */
  roster: ServerEvents["roster"] | null;
  overview: ServerEvents["overview"] | null;
  /** The standings after this game's last finished heat. */
  standings: ServerEvents["standings"] | null;
  frozenUntil: number | null;
  /** This player was frozen for some of this deal's race, which explains a loss. */
  frozenInRace: boolean;
  feintReadyAt: number | null;
}

export interface Guesses {
  /** This card is shown as gone, though the server's last `hand` still has it. */
  passed: string | null;
  /** This phone's grab in this deal. While `pending`, it is shown as if it had counted. */
  grab: { ms: number; pending: boolean } | null;
  /** The player has handed on a card of their pile in this deal, and needs no more telling. */
  handedOn: boolean;
  /** A watcher's own race in this deal, which the server never hears of. */
  along: { ms: number | null; frozenUntil: number | null };
}

export type OpenSheet =
  | { name: "menu" | "loser" | "people" | "end" | "settings" | "setup" | "link" | "delete" }
  | { name: "player" | "removed"; id: string };

export interface DeviceFacts {
  /** Several people play on this screen, and the first of them leads. */
  shared: boolean;
  leads: boolean;
  /** Another pane would fit, and the panes would fit if they were turned the other way. */
  hasRoom: boolean;
  turns: boolean;
  facing: boolean;
  /** A keyboard has room for two people. */
  keys: { cards: string; signal: string; feint: string } | null;
  /** Somebody is in a round with their side of it, so nobody can type. */
  keysBusy: boolean;
}

export interface ScreenState {
  refusal: { code: string; until: number } | null;
  sheet: OpenSheet | null;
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
  /** This changes with the language, so that everything is drawn again. */
  language: string;
  /** The page before passed these on, so that a guest need not type a name twice. */
  arrival: { name: string; practise: string; wantsSeat: boolean };
}

/** Each of the server's events is an action of the same name. */
export type Message = {
  [Name in keyof ServerEvents]: { type: Name; message: ServerEvents[Name] };
}[keyof ServerEvents];

export type Action =
  | Message
  | { type: "disconnected" | "room_gone" | "sheet_closed" | "winners_dismissed" | "keyboard_seen" }
  | { type: "pile_pass_sent" }
  | { type: "time_passed"; upTo: number }
  | { type: "pass_sent"; card: string }
  | { type: "grab_sent" | "tapped_late"; ms: number }
  /** `ms` is 0 if no signal had been drawn. */
  | { type: "watcher_tapped"; ms: number }
  | { type: "pictures_set"; pictures: boolean }
  | { type: "grab_answered"; deal: string }
  | { type: "arrival_set"; arrival: Partial<ScreenState["arrival"]> }
  | { type: "refused"; code: string }
  | { type: "sheet_opened"; sheet: OpenSheet }
  | { type: "device_changed"; device: DeviceFacts }
  | { type: "lesson_set"; lesson: boolean }
  | { type: "watching_set"; watching: boolean }
  | { type: "language_set"; language: string };

/** An event's name and its fields, which may be left out where none is required. */
export type Outgoing = {
  [Name in keyof ClientEvents]: Record<string, never> extends ClientEvents[Name]
    ? [event: Name, fields?: ClientEvents[Name]]
    : [event: Name, fields: ClientEvents[Name]];
}[keyof ClientEvents];

export type Answer = { ok: boolean; error?: string };

/** A text that counts something has a form for each of its language's plural categories. */
export type Texts = Record<string, string | Record<string, string>>;

// As an interface, this is named in an error message instead of being spelt out.
type English = typeof english;
interface Catalogue extends English {}

export type CardRank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K";
export type Suit = "S" | "H" | "D" | "C";

export interface Boot {
  base: string;
  static: string;
  build: string;
  lang: string;
  languages: Record<string, string>;
  /** This is the best match for the browser's own languages, whichever one the page is in. */
  browser_lang: string;
  strings: Texts;
  needs_password: boolean;
  keep_rooms_days: number;
  ping_every_s: number;
  codes: { alphabet: string; length: number };
  code: string;
  url: string;
  /** It is empty while the room is locked or asleep. */
  room_title: string;
  /** Who can open `url`, or else why no phone can. */
  reach: "public" | "lan" | "no_address" | "no_network" | "host_flag" | "publish" | "public_url";
}

// Nearly every component takes the room and shows some text, so these need no import.
declare global {
  type RoomProps = { room: Room };
  type TextKey = keyof Catalogue;
}
