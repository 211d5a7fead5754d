// A player who passes on a steady beat, and races like a person.
import { randomUUID } from "node:crypto";
import { overWebSocket } from "./links.js";

const JOKER = "**";
const EVENT_NAME_AT = '42["'.length;

export class Player {
  /** `room` holds what the players share: `code`, `everyMs` and the `signals` on their way. */
  constructor(url, room, tally, over = overWebSocket, token = randomUUID()) {
    Object.assign(this, { room, tally, over, token, answers: new Map(), asked: 0, passes: 0 });
    this.address = `${url}/socket.io/?EIO=4&room=${room.code}`;
    this.connected = new Promise((welcome, turnAway) => Object.assign(this, { welcome, turnAway }));
    this.dial();
  }

  dial() {
    this.socket = this.over(
      this.address,
      (text) => this.hear(text, performance.now()),
      () => this.dropped(),
    );
  }

  dropped() {
    this.tally.dropped++;
    this.turnAway(new Error("The connection closed."));
  }

  /** With an acknowledgement, as the pages send all but a pass. */
  send(event, fields, answered = () => {}) {
    this.answers.set(++this.asked, answered);
    this.socket.send(`42${this.asked}${JSON.stringify([event, fields])}`);
  }

  ask(event, fields = {}) {
    return new Promise((resolve, reject) =>
      this.send(event, fields, ({ ok, error }) => (ok ? resolve() : reject(new Error(error)))),
    );
  }

  async goHome() {
    clearTimeout(this.nextMove);
    await this.ask("leave");
    this.socket.close();
  }

  hear(text, now) {
    if (text.startsWith("42")) {
      const event = text.slice(EVENT_NAME_AT, text.indexOf('"', EVENT_NAME_AT));
      this.tally.count(event, Buffer.byteLength(text));
      if (event !== "table") this[event]?.(JSON.parse(text.slice(2))[1], now);
    } else if (text.startsWith("43")) {
      this.tally.count("acknowledgement", text.length);
      const id = Number.parseInt(text.slice(2), 10);
      this.answers.get(id)?.(JSON.parse(text.slice(text.indexOf("[")))[0]);
      this.answers.delete(id);
    } else if (text === "2") this.socket.send("3");
    else if (text[0] === "0") this.socket.send(`40${JSON.stringify({ token: this.token })}`);
    else if (!text.startsWith("40")) {
      this.turnAway(new Error(text));
      this.socket.close();
      this.dropped();
    }
  }

  state({ phase, deal, you, host, dealt, heat }) {
    this.welcome();
    this.hosts = you && you === host;
    if (phase !== this.phase && this.hosts) {
      if (phase === "result") this.tally.rounds++;
      if (phase === "over") this.gameOver();
    }
    if (this.hosts && heat > this.heat && this.phase !== "lobby") this.tally.heats++;
    if (deal !== this.deal) this.cards = this.noticed = this.grabbed = this.passing = null;
    Object.assign(this, { phase, deal, heat, seats: dealt.length });
  }

  gameOver() {
    this.send("start", {});
  }

  hand({ cards, four }, now) {
    if (this.passing && !cards.includes(this.passing.card)) {
      this.tally.latencies.push(now - this.passing.at);
      this.tally.passes++;
      this.passing = null;
    }
    Object.assign(this, { cards, four });
  }

  signal({ deal, player }, now) {
    if (!this.cards) return; // A watcher has no race to run.
    const { signals } = this.room;
    const heard = signals.get(deal + player) ?? { first: now, by: 0 };
    signals.set(deal + player, heard);
    if (++heard.by === this.seats) {
      this.tally.spreads.push(now - heard.first);
      signals.delete(deal + player);
    }
    if (this.noticed) return;
    this.noticed = true;
    const reaction = 300 + Math.random() * 500;
    setTimeout(() => deal === this.deal && this.grab(reaction), reaction);
  }

  grab(reaction) {
    if (!this.grabbed) this.send("grab", { deal: this.deal, reaction_ms: reaction });
    this.grabbed = true;
  }

  /** On a beat of its own, so that a slow server does not slow the load. */
  play(due = performance.now() + Math.random() * this.room.everyMs) {
    this.nextMove = setTimeout(() => {
      this.move();
      this.play(due + this.room.everyMs);
    }, due - performance.now());
  }

  move() {
    const { cards, deal } = this;
    if (this.phase !== "round" || this.grabbed || this.passing || !cards?.every(Boolean)) return;
    if (this.four) return this.grab(0);
    const alike = (card) => (card === JOKER ? 4 : cards.filter((it) => it[0] === card[0]).length);
    // Two who collect the same rank would wait for ever, so now and then one lets go.
    const kept = ++this.passes % 25 ? 1 : -1;
    const worth = cards.map((card) => kept * alike(card) + Math.random());
    const card = cards[worth.indexOf(Math.min(...worth))];
    this.passing = { card, at: performance.now() };
    this.socket.send(`42${JSON.stringify(["pass", { deal, card }])}`);
  }
}
