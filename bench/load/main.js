// The load on a server. Takes one order a line, [name, ...arguments], and answers each in a line.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "./player.js";

const [url, seats] = [process.argv[2], Number(process.argv[3])];
const LAG_EVERY_MS = 5;
const START_OVER_MS = 2000;
const lag = monitorEventLoopDelay({ resolution: LAG_EVERY_MS });
const tables = [];
const blank = () => ({ passes: 0, refused: 0, rounds: 0, latencies: [], spreads: [], heard: {} });
const tally = {
  ...blank(),
  dropped: 0,
  count(event, bytes) {
    this.heard[event] ??= { messages: 0, bytes: 0 };
    this.heard[event].messages++;
    this.heard[event].bytes += bytes;
  },
};

async function seatTable(everyMs) {
  // With eight lives each, and a new game at the first out, all the seats keep playing.
  const response = await fetch(`${url}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ settings: { word: "CUCHARAS", ending: "first_out" } }),
  });
  const table = { code: (await response.json()).code, seats, everyMs, signals: new Map() };
  const players = Array.from({ length: seats }, () => new Player(url, table, tally));
  await Promise.all(players.map((player) => player.connected));
  await Promise.all(players.map((player, i) => player.ask("join", { name: `Guest ${i + 1}` })));
  for (const player of players) player.play();
  tables.push(table);
  return players.find((player) => player.hosts);
}

const orders = {
  async play(count, everyMs) {
    for (const table of tables) table.everyMs = everyMs;
    // All sit down before any starts: a server that cannot keep up would take minutes to seat them.
    const hosts = [];
    while (tables.length < count) hosts.push(await seatTable(everyMs));
    await Promise.all(
      hosts.map((host) => sleep(Math.random() * START_OVER_MS).then(() => host.ask("start"))),
    );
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
