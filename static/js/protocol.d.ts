// scripts/generate_types.py writes this from the server's types. Do not edit it.

export type Refusal =
  | "already_grabbed"
  | "bad_name"
  | "bad_request"
  | "cannot_pass"
  | "frozen"
  | "game_not_found"
  | "hand_not_full"
  | "name_taken"
  | "no_bots"
  | "no_four"
  | "no_such_player"
  | "not_host"
  | "not_seated"
  | "not_your_card"
  | "pig_taken"
  | "rate_limited"
  | "removed"
  | "room_full"
  | "room_locked"
  | "room_not_found"
  | "server_full"
  | "stale_deal"
  | "too_few_players"
  | "too_large"
  | "unavailable"
  | "wrong_password"
  | "wrong_phase";

export interface Protocol {
  hears: ServerEvents;
  sends: ClientEvents;
  refusal: Refusal;
}
export interface ServerEvents {
  state: State;
  hand: Hand;
  table: Table;
  signal: Gesture;
  feint: Gesture;
  reaction: Reaction;
  freeze: Freeze;
  crowd: Crowd;
  standings: Standings;
  roster: Roster;
  overview: Overview;
}
export interface State {
  code: string;
  build: string;
  host: string | null;
  settings: Settings;
  minutes: number;
  locked: boolean;
  game: number;
  paused: ("host" | "idle") | null;
  winners: string[];
  awards: Award[];
  podium: Podium | null;
  top_table: boolean;
  twist: {
    [k: string]: string;
  } | null;
  variant: "spoons" | "pig" | "tongue";
  spelling: string[];
  presets: Preset[];
  preset: "pig" | "party" | "family";
  organiser_is: ("here" | "absent") | null;
  paused_by: string | null;
  heat: number;
  tables: number;
  stage: "lobby" | "knockout" | "heat" | "podium";
  between_games: boolean;
  heats_left: number;
  for_letters: boolean;
  full: boolean;
  seat_order_matters: boolean;
  players_needed: number;
  bots_to_fill: number;
  unused_settings: string[];
  rounds_per_heat: number;
  points_for_first: number;
  freeze_ms: number;
  feint_every_ms: number;
  table_no: number;
  phase: "lobby" | "countdown" | "round" | "result" | "standings" | "paused" | "over";
  round: number;
  round_in_stage: number;
  result: Result | null;
  deal_size: number;
  deal: string | null;
  ranks: string;
  rank_out: string | null;
  players: Player[];
  departed: Player[];
  dealt: string[];
  shown: Shown | null;
  waiting_for: string[];
  others: Player[];
  stakes: ("match_point" | "double" | "podium_next")[];
  wait: ("start" | "resume" | "players" | "anybody" | "outage" | "loser" | "next_deal" | "tables") | null;
  nameable: Nameable | null;
  news: News[];
  you: string | null;
  me: Player | null;
  organiser: boolean;
  is_host: boolean;
  is_owner: boolean;
  put_down: boolean;
  is_ghost: boolean;
  sitting_out: ("missed_deal" | "next_game" | "out" | "next_deal" | "next_heat" | "heats_over") | null;
  taken_pigs: number[];
  may_name_self: boolean;
  lost_while_away: boolean;
  has_won: boolean;
  yet_to_go_on: number | null;
  your_result: OwnResult | null;
  may: string[];
  your_seat: ("claimed" | "given_away") | null;
  claims: Claim[];
  claim: ("waiting" | "denied") | null;
  outside: ("locked" | "removed" | "asleep") | null;
  people: number;
  line: string[];
  line_length: number;
  watchers: number;
  absent: number;
  warmed_up: number;
  teams: TeamPlace[];
  tables_playing: number;
  screen: boolean;
  outgrown: boolean;
  someone_locked_out: boolean;
  place: number | null;
  replaces_bot: boolean;
  rank: Rank | null;
  leaders: Placing[];
  signalled: string[];
  ends_in_ms: number | null;
  saving: boolean;
  linked: boolean;
}
export interface Settings {
  variant: "spoons" | "pig" | "tongue";
  word: string;
  passing: "flow" | "together";
  deck: "short" | "medium" | "full";
  keep_passing: boolean;
  false_grab: "freeze" | "lose";
  pace_s: number;
  ending: "last_two" | "first_out";
  race: "screen" | "table";
  format: "knockout" | "party";
  heats: number;
  catch_up: boolean;
  names: "typed" | "given";
  title: string;
  teams: string[];
  twists: ("joker" | "golden" | "scarce" | "switch")[];
}
export interface Award {
  name: string;
  pig: number;
  coat: number;
  award: "fastest_hand" | "sneakiest_four" | "narrowest_escape" | "most_fooled" | "best_bluff";
  player: string;
  value: number;
}
export interface Podium {
  format: "knockout" | "party";
  finished_after: number | null;
  placed: number;
  steps: Step[];
  teams: TeamPlace[];
}
export interface Step {
  place: number;
  points: number;
  ahead_on: ("first_signals" | "mean_count" | "no_bots" | "final") | null;
  count: number;
  people: Placing[];
}
export interface Placing {
  id: string;
  points: number;
  place: number;
  name: string;
  pig: number;
  coat: number;
  ahead_on: ("first_signals" | "mean_count" | "no_bots" | "final") | null;
}
export interface TeamPlace {
  team: number;
  name: string;
  place: number;
  points: number;
}
export interface Preset {
  preset: "pig" | "party" | "family";
  minutes: number;
  chosen: boolean;
}
export interface Result {
  deal: string;
  loser: string;
  reason: "slowest" | "no_grab" | "false_grab" | "named";
  out: boolean;
  final: boolean;
  first: string | null;
  four: string | null;
  times: {
    [k: string]: number | null;
  };
  reactions: {
    [k: string]: number | null;
  };
  helped: string[];
  head_starts: {
    [k: string]: number;
  };
  points: {
    [k: string]: number;
  };
  fooled: Fooled[];
  highlights: Highlight[];
  order: string[];
  why:
    | "slowest"
    | "no_grab"
    | "false_grab"
    | "named"
    | "idle_longest"
    | "others_helped"
    | "tie"
    | "photo_finish"
    | "behind";
  saved: string[];
  behind_ms: number | null;
  loser_had: Letters | null;
}
export interface Fooled {
  player: string;
  by: string | null;
}
export interface Highlight {
  highlight: "photo_finish" | "streak" | "comeback";
  player: string;
  value: number;
}
export interface Letters {
  lives: number;
  letters: string;
}
export interface Player {
  name: string;
  pig: number;
  coat: number;
  id: string;
  team: number | null;
  away: boolean;
  warmed_up: boolean;
  bot: boolean;
  status: "waiting" | "playing" | "out";
  helped: boolean;
  points: number;
  can_put_out: boolean;
  can_put_back: boolean;
  lives: number;
  letters: string;
  level: ("easy" | "normal" | "hard") | null;
  wins: number;
  head_start_ms: number;
  filler: boolean;
}
export interface Shown {
  player: string;
  four: string;
}
export interface Nameable {
  deal: string;
  players: string[];
}
export interface News {
  number: number;
  kind:
    | "left"
    | "removed"
    | "put_out"
    | "new_host"
    | "ended"
    | "no_result"
    | "called_off"
    | "stall"
    | "interrupted"
    | "settings";
  player: string | null;
  name: string | null;
  voided: boolean;
}
export interface OwnResult {
  id: string;
  place: number | null;
  points: number;
  letters: string;
  first_signals: number;
  best_reaction_ms: number | null;
  team: number | null;
  ahead_on: ("first_signals" | "mean_count" | "no_bots" | "final") | null;
}
export interface Claim {
  id: string;
  player: string;
  name: string;
  away: boolean;
}
export interface Rank {
  place: number;
  placed: number;
  ahead: Placing | null;
}
export interface Hand {
  deal: string;
  cards: (string | null)[];
  four: boolean;
  passed_for: boolean;
  frozen_ms: number;
  can_pass: ("card" | "pile") | null;
  can_pass_signalled: ("card" | "pile") | null;
}
export interface Table {
  deal: string;
  held: number[];
  piles: number[];
  passes: number[];
}
export interface Gesture {
  deal: string;
  player: string;
}
export interface Reaction {
  player: string | null;
  name: string | null;
  reaction: "pig" | "laugh" | "wow" | "clap" | "cry" | "fire";
}
export interface Freeze {
  deal: string;
  player: string;
  ms: number;
}
/**
 * The part of `state` that may come late, by itself, because a crowd changes it so often.
 */
export interface Crowd {
  people: number;
  line: string[];
  line_length: number;
  watchers: number;
  absent: number;
  warmed_up: number;
  teams: TeamPlace[];
  tables_playing: number;
  screen: boolean;
  outgrown: boolean;
  someone_locked_out: boolean;
  place: number | null;
  replaces_bot: boolean;
  rank: Rank | null;
  leaders: Placing[];
}
export interface Standings {
  heat: number;
  top: Placing[];
  you: Placing | null;
  before: Earlier[];
  climb: Climb | null;
  teams: TeamPlace[];
}
export interface Earlier {
  id: string;
  points: number;
  place: number;
}
export interface Climb {
  name: string;
  places: number;
}
export interface Roster {
  people: Listed[];
  line: Unseated[];
  watching: Unseated[];
  removed: Unseated[];
  found: Found;
  page: number;
  pages: number;
  search: string;
}
export interface Listed {
  name: string;
  pig: number;
  coat: number;
  id: string;
  team: number | null;
  away: boolean;
  warmed_up: boolean;
  bot: boolean;
  status: "waiting" | "playing" | "out";
  helped: boolean;
  points: number;
  can_put_out: boolean;
  can_put_back: boolean;
  place: number | null;
  ahead_on: ("first_signals" | "mean_count" | "no_bots" | "final") | null;
  table_no: number | null;
}
export interface Unseated {
  id: string;
  name: string | null;
  away: boolean;
  screen: boolean;
}
export interface Found {
  people: number;
  line: number;
  watching: number;
  removed: number;
}
export interface Overview {
  heat: number;
  tables: Glance[];
  leaders: Placing[];
  moments: Moment[];
  newest: Face[];
}
export interface Glance {
  table_no: number;
  phase: "lobby" | "countdown" | "round" | "result" | "standings" | "paused" | "over";
  round: number;
  round_in_stage: number;
  result: Result | null;
  players: string[];
  faces: Face[];
  fillers: Player[];
}
export interface Face {
  name: string;
  pig: number;
  coat: number;
  id: string;
  team: number | null;
  away: boolean;
  warmed_up: boolean;
}
export interface Moment {
  kind: "streak" | "fooled" | "comeback" | "photo_finish" | "quick" | "four";
  who: Face;
  value: number;
  four: string | null;
  deal: string;
  table_no: number;
}
export interface ClientEvents {
  join: {
    name: string;
    pig?: number | null;
    team?: number | null;
  };
  line_up: {
    name: string;
    pig?: number | null;
    team?: number | null;
  };
  claim_seat: {
    name: string;
  };
  leave: {};
  react: {
    reaction: "pig" | "laugh" | "wow" | "clap" | "cry" | "fire";
  };
  subscribe: {
    screen?: boolean;
    page?: number | null;
    search?: string;
    by_name?: boolean;
  };
  unsubscribe: {};
  pick_pig: {
    pig: number;
  };
  pick_team: {
    team: number;
    player?: string | null;
  };
  warm_up: {};
  here: {};
  ready: {};
  make_link: {
    secret: string;
  };
  answer_claim: {
    claim: string;
    allow: boolean;
  };
  kick: {
    player: string;
  };
  readmit: {
    player: string;
  };
  put_out: {
    player?: string | null;
    players?: string[] | null;
  };
  rename: {
    player: string;
    name: string;
  };
  give_help: {
    player: string;
    helped: boolean;
  };
  lock: {
    locked: boolean;
  };
  clear_absent: {};
  make_host: {
    player: string;
  };
  delete_room: {};
  blank_name: {
    person: string;
  };
  delete_game: {
    game: number;
  };
  configure: Partial<Settings>;
  use_preset: {
    preset: "pig" | "party" | "family";
  };
  add_bot: {
    level?: "easy" | "normal" | "hard";
  };
  fill_bots: {
    level?: "easy" | "normal" | "hard";
    seats?: number;
  };
  shuffle_teams: {};
  reorder: {
    players: string[];
  };
  start: {};
  practise: {
    level?: "easy" | "normal" | "hard";
    party?: boolean;
    keep_bots?: boolean;
  };
  skip: {};
  end_game: {};
  finish: {};
  pause: {};
  resume: {};
  name_loser: {
    player: string;
    deal: string;
  };
  next_deal: {};
  pass: {
    deal: string;
    card: string | null;
  };
  grab: {
    deal: string;
    reaction_ms?: number;
  };
  feint: {
    deal: string;
    player?: string | null;
  };
  show_four: {
    deal: string;
  };
}
