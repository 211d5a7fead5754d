// The shapes in docs/protocol.md, and the page's own. For the type checker only: never served.

export type Variant = "spoons" | "pig" | "tongue";

export interface Settings {
  variant: Variant;
  word: string;
  passing: "flow" | "together";
  deck: "short" | "full";
  keep_passing: boolean;
  false_grab: "freeze" | "lose";
  pace_s: number;
  ending: "last_two" | "first_out";
  race: "screen" | "table";
}

export interface Player {
  id: string;
  name: string;
  pig: number;
  bot: boolean;
  level: string | null;
  away: boolean;
  status: "waiting" | "playing" | "out";
  lives: number;
  letters: string;
  wins: number;
  helped: boolean;
}

export interface Result {
  deal: string;
  loser: string;
  reason: "slowest" | "no_grab" | "false_grab" | "named";
  out: boolean;
  final: boolean;
  first: string | null;
  four: string | null;
  times: Record<string, number | null>;
  helped: string[];
}

export interface Room {
  code: string;
  build: string;
  you: string | null;
  host: string | null;
  settings: Settings;
  minutes: number;
  locked: boolean;
  phase: "lobby" | "countdown" | "round" | "result" | "paused" | "over";
  ends_in_ms: number | null;
  game: number;
  round: number;
  deal: string | null;
  ranks: string;
  players: Player[];
  departed: Player[];
  dealt: string[];
  signalled: string[];
  shown: { player: string; four: string } | null;
  result: Result | null;
  waiting_for: string[];
  paused: "host" | "idle" | null;
  saving: boolean;
  winners: string[];
  awards: { award: string; player: string; value: number }[];
  line: string[];
  place: number | null;
  claims: { id: string; player: string }[];
  claim: "waiting" | "denied" | null;
  outside: "locked" | "removed" | null;
}

export interface Hand {
  deal: string;
  cards: (string | null)[];
  frozen_ms: number;
}

export interface Table {
  deal: string;
  held: number[];
  piles: number[];
  passes: number[];
}

export interface Reaction {
  key: number;
  player: string | null;
  reaction: string;
}

export interface Store {
  room: Room | null;
  hand: Hand | null;
  table: Table | null;
  /** `room.signalled`, and every `signal` since. */
  signalled: string[];
  /** Who is in the middle of a feint. */
  feints: string[];
  reactions: Reaction[];
  /** When the phase ends by itself, on the clock of `performance.now()`. */
  endsAt: number | null;
  link: "connecting" | "online" | "offline" | "gone";
  /** This phone's grab in this deal: the time it measured, and whether to show it unconfirmed. */
  grab: { ms: number; frozen: boolean; counts: boolean } | null;
  frozen: boolean;
  /** A refusal to explain, as its code. */
  refusal: string;
  /** The open sheet: "menu", "loser", "removed" or a player's id. */
  sheet: string;
  /** Without a seat, and content to look on. */
  watching: boolean;
  /** The game whose winners have been put away in favour of the lobby. */
  putAway: number;
  language: string;
}

export interface Boot {
  base: string;
  static: string;
  build: string;
  lang: string;
  languages: Record<string, string>;
  strings: Record<string, string>;
  needs_password: boolean;
  code: string;
  url: string;
  reach: "public" | "lan" | "unknown";
}

export type Answer = { ok: boolean; error?: string };

// Used by nearly every component, so spelled without an import each time.
declare global {
  type RoomProps = { room: Room };
}
