// The page's own shapes. The server's are generated, in protocol.d.ts. Neither is ever loaded.
import type english from "../locales/en.json";
import type { ClientEvents, Hand, ServerEvents, State, Table } from "./protocol";

export type { ClientEvents, Hand, Player, Result, ServerEvents, Settings, Table } from "./protocol";

/** The server's `state` message. On the page, "state" means all that a store holds. */
export type Room = State;

/** Every time in here is in milliseconds on the clock of `performance.now()`. */
export interface ClientState {
  server: ServerState;
  refusal: { code: string; until: number } | null;
}

export interface ServerState {
  link: "connecting" | "online" | "offline" | "full" | "gone";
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
  /** These two come only to a page that has asked: see `useSubscription`. */
  roster: ServerEvents["roster"] | null;
  overview: ServerEvents["overview"] | null;
  /** The standings after this game's last finished heat. */
  standings: ServerEvents["standings"] | null;
  frozenUntil: number | null;
  /** This player was frozen for some of this deal's race, which explains a loss. */
  frozenInRace: boolean;
}

/** Each of the server's events is an action of the same name. */
export type Message = {
  [Name in keyof ServerEvents]: { type: Name; message: ServerEvents[Name] };
}[keyof ServerEvents];

export type ClientAction =
  | Message
  | { type: "disconnected" | "room_full" | "room_gone" }
  | { type: "time_passed"; upTo: number }
  | { type: "refused"; code: string };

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
  largest_party: number;
  ping_every_s: number;
  codes: { alphabet: string; length: number };
  code: string;
  url: string;
  /** It is empty while the room is locked or asleep. */
  room_title: string;
  /** This is the form that a stranger would be shown. There is none while the room is shut. */
  form: { takes_a_name: boolean; is_full: boolean; is_party: boolean } | null;
  /** Who can open `url`, or else why no phone can. */
  reach: "public" | "lan" | "no_address" | "no_network" | "host_flag" | "publish" | "public_url";
}

// Nearly every component takes the room and shows some text, so these need no import.
declare global {
  type RoomProps = { room: Room };
  type TextKey = keyof Catalogue;
}
