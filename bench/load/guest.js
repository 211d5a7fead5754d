// A guest at a party, who does all that the page does, and keeps count of what they were told.
import { Player } from "./player.js";

const between = (least, most) => least + Math.random() * (most - least);

export class Guest extends Player {
  points = new Map();
  waitedMs = 0;
  failures = 0;

  /** This is the page's own way of dialling again. */
  dropped() {
    this.tally.dropped++;
    this.phase = this.cards = this.passing = null;
    this.answers.clear();
    setTimeout(() => this.dial(), Math.min(200 * 2 ** this.failures++, 3000) * between(0.5, 1.5));
  }

  gameOver() {}

  state(state, now) {
    const { phase, deal, result, you, wait, may } = state;
    const isNews = phase !== this.phase || deal !== this.deal;
    super.state(state);
    if (this.waitingSince) this.waitedMs += now - this.waitingSince;
    Object.assign(this, { latest: state, failures: 0, waitingSince: wait === "tables" && now });
    if (phase === "result" && you in result.points) this.points.set(deal, result.points[you]);
    if (phase === "over") this.overAt ??= now;
    if (!isNews || this.isPutDown || !may.includes("ready")) return;
    setTimeout(() => this.phase === "result" && this.send("ready", {}), between(1000, 2500));
    if (Math.random() < 0.1) this.send("react", { reaction: "clap" });
  }

  grab(reaction) {
    if (!this.isPutDown) super.grab(reaction);
  }

  move() {
    if (this.isPutDown) return;
    if (this.latest?.put_down) this.send("here", {});
    super.move();
  }
}
