// The load on a server. Takes one order a line, [name, ...arguments], and answers each in a line.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { loadPage } from "./browser.js";
import { Guest } from "./guest.js";
import { overPolling, overWebSocket } from "./links.js";
import { Player } from "./player.js";

const url = process.argv[2];
const LAG_EVERY_MS = 5;
const START_OVER_MS = 2000;
const lag = monitorEventLoopDelay({ resolution: LAG_EVERY_MS });
const tables = [];
let party;
const blank = () => ({
  ...{ passes: 0, rounds: 0, heats: 0, heard: {}, failures: [] },
  ...{ latencies: [], spreads: [], arrivals: [] },
});
const tally = {
  ...blank(),
  dropped: 0,
  count(event, bytes) {
    this.heard[event] ??= { messages: 0, bytes: 0, largest: 0 };
    this.heard[event].largest = Math.max(this.heard[event].largest, bytes);
    this.heard[event].messages++;
    this.heard[event].bytes += bytes;
  },
};

async function newRoom(settings, everyMs) {
  const response = await fetch(`${url}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ settings }),
  });
  if (!response.ok) throw new Error(await response.text());
  return { code: (await response.json()).code, everyMs, signals: new Map(), players: [] };
}

/** Someone without a name only watches. */
async function enter(room, name) {
  const player = new Player(url, room, tally);
  await player.connected;
  if (name) {
    await player.ask("join", { name });
    room.players.push(player);
  }
  return player;
}

const guests = (count) => Array.from({ length: count }, (_, i) => `Guest ${i + 1}`);

/** The rooms start at different moments, as they would in life. */
function start(rooms) {
  const starting = rooms.map(async ({ players }) => {
    for (const player of players) player.play();
    await sleep(Math.random() * START_OVER_MS);
    await players.find((player) => player.hosts).ask("start");
  });
  return Promise.all(starting);
}

const orders = {
  async play(count, seats, everyMs) {
    for (const table of tables) table.everyMs = everyMs;
    // All sit down before any starts: a server that cannot keep up would take minutes to seat them.
    const playing = tables.length;
    while (tables.length < count) {
      // With eight lives each, and a new game at the first out, all the seats keep playing.
      const table = await newRoom({ word: "CUCHARAS", ending: "first_out" }, everyMs);
      await Promise.all(guests(seats).map((name) => enter(table, name)));
      tables.push(table);
    }
    await start(tables.slice(playing));
  },
  async clearTables() {
    for (const { players } of tables.splice(0)) {
      await Promise.all(players.map((player) => player.goHome()));
    }
  },
  /** Everyone scans the code in the same instant. `paths` is what a browser then asks for. */
  async rush(code, players, watchers, paths) {
    const [room, began] = [{ code, players: [] }, performance.now()];
    const arriving = [...guests(players), ...Array(watchers)].map(async (name) => {
      await loadPage(url, paths);
      await enter(room, name);
      tally.arrivals.push(performance.now() - began);
    });
    for (const { reason } of await Promise.allSettled(arriving)) {
      if (reason) tally.failures.push(reason.message);
    }
  },
  /** An organiser opens the room on a screen. Then each guest loads the page, joins and warms up. */
  async gather(code, token, people, watchers, paths, arriveEveryMs, everyMs) {
    const room = { code, everyMs, signals: new Map() };
    party = { organiser: new Guest(url, room, tally, overWebSocket, token), guests: [] };
    await party.organiser.connected;
    await party.organiser.ask("subscribe", { screen: true, page: null });
    const arriving = [...guests(people), ...Array(watchers)].map(async (name, i) => {
      await sleep(i * arriveEveryMs);
      await loadPage(url, paths);
      const guest = new Guest(url, room, tally, i % 5 === 4 ? overPolling : overWebSocket);
      await guest.connected;
      if (!name) return;
      await guest.ask("line_up", { name, pig: i % 16 });
      await guest.ask("warm_up");
      party.guests.push(Object.assign(guest, { isPutDown: i % 20 === 7 }));
    });
    await Promise.all(arriving);
  },

  async deal() {
    for (const guest of party.guests) guest.play();
    party.dealtAt = performance.now();
    await party.organiser.ask("start");
  },

  /** Once all have seen the podium, says how long each waited, and who lacks an announced point. */
  podium() {
    const { guests, dealtAt } = party;
    if (!guests.every((it) => it.overAt)) return null;
    const sum = (points) => [...points.values()].reduce((a, b) => a + b, 0);
    return {
      waits: guests.filter((it) => !it.isPutDown).map((it) => it.waitedMs / (it.overAt - dealtAt)),
      announced: sum(guests.map((it) => sum(it.points))),
      short: guests.filter((it) => sum(it.points) > (it.latest.your_result?.points ?? 0)).length,
    };
  },

  begin() {
    Object.assign(tally, blank());
    lag.enable();
  },
  end: () => ({ ...tally, lag_p99: Math.max(0, lag.percentile(99) / 1e6 - LAG_EVERY_MS) }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  console.log(JSON.stringify((await orders[name](...values)) ?? null));
}
process.exit();
