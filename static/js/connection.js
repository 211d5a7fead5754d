import { io } from "../vendor/socket.io.js";
import { boot, tab } from "./page.js";
import { store, update } from "./state.js";

const FEINT_MS = 600;
const REACTION_MS = 2500;
// The server pings every five seconds.
const SILENCE_MS = 7000;

const socket = io({
  path: `${boot.base}/socket.io/`,
  query: { room: boot.code },
  transports: ["websocket", "polling"],
  tryAllTransports: true,
  timeout: 5000,
  autoConnect: false,
  // The library's own gives up after a refusal, and sleeps through a phone's waking.
  reconnection: false,
});

let failures = 0;
let retry = 0;
let heardAt = 0;
let thaw = 0;
let reactions = 0;

function dial() {
  if (store.link === "gone") return;
  socket.disconnect();
  clearTimeout(retry);
  // A move made on a dying connection must not turn up later.
  socket.sendBuffer = [];
  socket.connect();
}

function redial() {
  update({ link: "offline" });
  clearTimeout(retry);
  retry = setTimeout(dial, Math.min(200 * 2 ** failures++, 3000) * (0.5 + Math.random()));
}

socket.on("disconnect", redial);
socket.on("connect_error", ({ message }) => {
  if (message === "room_not_found" || message === "bad_request") return update({ link: "gone" });
  // Some proxies leave a WebSocket hanging rather than refuse it.
  if (message === "timeout") socket.io.opts.transports = ["polling", "websocket"];
  if (message === "rate_limited") update({ refusal: message });
  redial();
});
socket.io.on("ping", () => {
  heardAt = Date.now();
});

socket.on("state", (/** @type {import("./types").Room} */ room) => {
  failures = 0;
  heardAt = Date.now();
  if (room.build !== boot.build && room.phase !== "round" && tab.get("build") !== room.build) {
    tab.set("build", room.build);
    location.reload();
  }
  const sameDeal = room.deal === store.room?.deal;
  update({
    ...(sameDeal ? {} : { grab: null }),
    ...(sameDeal && room.phase === "round" ? {} : { hand: null, table: null, frozen: false }),
    room,
    link: "online",
    refusal: store.refusal === "offline" ? "" : store.refusal,
    // A state that waited for the database may be older than a signal.
    signalled: [...new Set([...(sameDeal ? store.signalled : []), ...room.signalled])],
    endsAt: room.ends_in_ms === null ? null : performance.now() + room.ends_in_ms,
  });
});

/** @type {(event: string, handle: (message: any) => void) => void} */
const inThisDeal = (event, handle) =>
  void socket.on(event, (message) => message.deal === store.room?.deal && handle(message));

inThisDeal("table", (table) => update({ table }));
inThisDeal("signal", ({ player }) => update({ signalled: [...store.signalled, player] }));
inThisDeal("hand", (hand) => {
  clearTimeout(thaw);
  update({ hand, frozen: hand.frozen_ms > 0 });
  if (store.frozen) thaw = setTimeout(() => update({ frozen: false }), hand.frozen_ms);
});
inThisDeal("feint", ({ player }) => {
  update({ feints: [...store.feints, player] });
  setTimeout(() => update({ feints: store.feints.slice(1) }), FEINT_MS);
});
socket.on("reaction", (reaction) => {
  update({ reactions: [...store.reactions, { ...reaction, key: reactions++ }] });
  setTimeout(() => update({ reactions: store.reactions.slice(1) }), REACTION_MS);
});

/**
 * Keep the store in step with the room, for as long as the page is open.
 * @param {string} [token] the proof of a seat; without one, the page watches
 */
export function connect(token) {
  socket.auth = token ? { token } : {};
  addEventListener("online", dial);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && (!socket.connected || Date.now() - heardAt > SILENCE_MS)) dial();
  });
  dial();
}

/**
 * Nothing is kept for later: while offline, the answer is "offline".
 * @param {string} event
 * @returns {Promise<import("./types").Answer>}
 */
export async function send(event, fields = {}) {
  const offline = { ok: false, error: "offline" };
  return socket.connected ? socket.emitWithAck(event, fields).catch(() => offline) : offline;
}

/**
 * Send, and explain a refusal. A second tap that finds the job already done needs no explaining.
 * @param {string} event
 * @param {string} [ifMalformed] a more helpful code than `bad_request`
 */
export async function ask(event, fields = {}, ifMalformed = "bad_request") {
  const { ok, error } = await send(event, fields);
  const refusal = error === "bad_request" ? ifMalformed : error;
  if (!ok && error !== "wrong_phase") update({ refusal });
  return ok;
}
