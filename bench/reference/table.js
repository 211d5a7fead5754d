// Just enough game for the same players to cause the same messages. It checks and stores nothing.
const TABLE_WITHIN_MS = 175;
const LULL_MS = 400;
const COUNTDOWN_MS = process.env.SPOONS_COUNTDOWN_S * 1000;
const RESULT_MS = process.env.SPOONS_RESULT_S * 1000;
const RANKS = "A23456789TJQK";
const SETTINGS = {
  ...{ variant: "spoons", word: "CUCHARAS", passing: "flow", deck: "short", keep_passing: true },
  ...{ false_grab: "freeze", pace_s: 6, ending: "first_out", race: "screen" },
};
const PLAYER = { bot: false, level: null, away: false, status: "playing", lives: 8, letters: "" };
const UNCHANGING = {
  ...{ build: "0123456789", host: "p1", settings: SETTINGS, minutes: 10, locked: false, game: 1 },
  ...{ departed: [], shown: null, waiting_for: [], paused: null, saving: false, winners: [] },
  ...{ awards: [], line: [], place: null, claims: [], claim: null, outside: null },
};

export class Table {
  constructor(code, everyone) {
    Object.assign(this, { code, everyone, seats: [], players: [], times: {}, round: 0 });
  }

  join(socket, { name }) {
    const pig = this.seats.length;
    socket.data = { id: `p${pig + 1}`, place: pig, socket };
    this.seats.push(socket.data);
    this.players.push({ id: socket.data.id, name, pig, ...PLAYER, wins: 0, helped: false });
    this.enter("lobby");
  }

  start() {
    this.round++;
    this.enter("countdown", COUNTDOWN_MS);
    setTimeout(() => this.dealCards(), COUNTDOWN_MS);
  }

  pass({ data: seat }, { card }) {
    if (this.phase !== "round") return "wrong_phase";
    const left = this.seats[(seat.place + 1) % this.seats.length];
    seat.cards[seat.cards.indexOf(card)] = seat.pile.shift() ?? null;
    seat.passes++;
    this.showHand(seat);
    const gap = left.cards.indexOf(null);
    if (gap < 0) left.pile.push(card);
    else {
      left.cards[gap] = card;
      this.showHand(left);
    }
    if (this.due) return;
    if (performance.now() >= this.shownAt + LULL_MS) this.showTable();
    else this.due = setTimeout(() => this.phase === "round" && this.showTable(), TABLE_WITHIN_MS);
  }

  grab({ data: { id } }, { reaction_ms }) {
    const { deal, times } = this;
    times[id] = Math.round(reaction_ms);
    this.everyone.emit("signal", { deal, player: id });
    const ids = Object.keys(times);
    if (ids.length < this.seats.length) return;
    const loser = ids.reduce((one, other) => (times[one] > times[other] ? one : other));
    const verdict = { reason: "slowest", out: false, final: false, four: "A", helped: [] };
    this.result = { deal, loser, first: ids[0], times, ...verdict };
    this.enter("result", RESULT_MS);
    setTimeout(() => this.start(), RESULT_MS);
  }

  dealCards() {
    const deck = [...RANKS.slice(0, this.seats.length)].flatMap((rank) =>
      [..."SHDC"].map((suit) => rank + suit),
    );
    const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
    this.deal = Math.random().toFixed(10);
    this.times = {};
    this.result = null;
    this.enter("round");
    for (const seat of this.seats) {
      Object.assign(seat, { cards: Array.from({ length: 4 }, draw), pile: [], passes: 0 });
      this.showHand(seat);
    }
    this.showTable();
  }

  enter(phase, ends_in_ms = null) {
    const { code, round, deal, players, result, seats } = this;
    const shared = { ...UNCHANGING, code, phase, ends_in_ms, round, deal, players, result };
    shared.ranks = RANKS.slice(0, seats.length);
    shared.dealt = seats.map((seat) => seat.id);
    shared.signalled = Object.keys(this.times);
    this.phase = phase;
    for (const { socket, id } of seats) socket.emit("state", { ...shared, you: id });
  }

  showHand({ socket, cards }) {
    socket.emit("hand", { deal: this.deal, cards, frozen_ms: 0 });
  }

  showTable() {
    this.everyone.emit("table", {
      deal: this.deal,
      held: this.seats.map(({ cards }) => (cards.includes(null) ? 3 : 4)),
      piles: this.seats.map(({ pile }) => pile.length),
      passes: this.seats.map(({ passes }) => passes),
    });
    clearTimeout(this.due);
    Object.assign(this, { due: null, shownAt: performance.now() });
  }
}
