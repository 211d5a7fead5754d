// One player's socket: what it hears goes to the store, and it dials again whenever it is cut off.

import { io } from "socket.io-client";
import type { Answer, ClientAction, ClientState, Outgoing, Room } from "../types";
import { boot } from "./boot.ts";
import { tabStorage } from "./storage.ts";
import type { Store } from "./store.ts";

// A silence that outlasts the server's pings by this much means that the connection is dead.
const LATE_MS = 2000;
const ANSWER_WITHIN_MS = 6000;

export type Connection = ReturnType<typeof createConnection>;

export function createConnection({ dispatch, getState }: Store<ClientState, ClientAction>) {
  let socket: ReturnType<typeof io>;
  let failures = 0;
  let retry = 0;
  let heardAt = 0;
  let closed = false;
  let answerIsOwed = false;
  const unanswered = new Map<string, Promise<boolean>>();

  /**
   * Keeps the store in step with the room, for as long as the page is open.
   * `token` is the proof of a seat; a token that has none watches.
   * `links` gives the secrets of private links, which may change.
   */
  function connect(token: string, links?: () => string[]) {
    const silenceMs = boot.ping_every_s * 1000 + LATE_MS;
    socket = io({
      path: `${boot.base}/socket.io/`,
      query: { room: boot.code },
      auth: (send) => send({ token, links: links?.() }),
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      timeout: 5000,
      // Polls that an outage swallowed would otherwise hold the browser's six connections for good.
      requestTimeout: silenceMs + LATE_MS,
      autoConnect: false,
      // Otherwise the library may carry two players on one connection.
      forceNew: true,
      // The library's own gives up after a refusal, and sleeps through a phone's waking.
      reconnection: false,
    });
    socket.onAny((type, message) => dispatch({ type, message }));
    socket.on("state", (room) => {
      if (answerIsOwed) clearTimeout(retry);
      answerIsOwed = false;
      failures = 0;
      heardAt = Date.now();
      reloadIfOutdated(room);
    });
    socket.io.on("ping", () => {
      heardAt = Date.now();
    });
    socket.on("disconnect", dialSoon);
    socket.on("connect_error", ({ message }) => dialFailed(message));

    for (const change of ["online", "offline"]) addEventListener(change, dial);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && (!socket.connected || Date.now() - heardAt > silenceMs)) dial();
    });
    dial();
  }

  function dial() {
    if (closed || getState().server.link === "gone") return;
    answerIsOwed = false;
    socket.disconnect();
    clearTimeout(retry);
    // A move made on a dying connection must not turn up later.
    socket.sendBuffer = [];
    socket.connect();
    // Some filters let a WebSocket open, and then drop all that the phone sends.
    answerIsOwed = true;
    retry = setTimeout(() => dialSoon(), ANSWER_WITHIN_MS);
  }

  function close() {
    closed = true;
    clearTimeout(retry);
    socket.disconnect();
  }

  function dialSoon() {
    // Polling gets through any filter, and moves up to a WebSocket only once that has proved itself.
    if (answerIsOwed) socket.io.opts.transports = ["polling", "websocket"];
    answerIsOwed = false;
    dispatch({ type: "disconnected" });
    clearTimeout(retry);
    retry = setTimeout(dial, Math.min(200 * 2 ** failures++, 3000) * (0.5 + Math.random()));
  }

  function dialFailed(why: string) {
    answerIsOwed = false;
    clearTimeout(retry);
    if (why === "room_not_found" || why === "bad_request") return dispatch({ type: "room_gone" });
    // Some proxies leave a WebSocket hanging rather than refuse it.
    if (why === "timeout") socket.io.opts.transports = ["polling", "websocket"];
    if (why === "room_full") dispatch({ type: why });
    if (why === "rate_limited") dispatch({ type: "refused", code: why });
    dialSoon();
  }

  /** Sends an event. Nothing is kept for later: while offline, the answer is "offline". */
  async function send(...[event, fields = {}]: Outgoing): Promise<Answer> {
    const offline = { ok: false, error: "offline" };
    return socket.connected ? socket.emitWithAck(event, fields).catch(() => offline) : offline;
  }

  /**
   * Sends an event whose answer nobody needs, and returns whether there was a connection for it.
   */
  function tell(...[event, fields = {}]: Outgoing) {
    if (socket.connected) socket.emit(event, fields);
    return socket.connected;
  }

  /** Sends an event, tells the guest if it is refused, and returns whether it was taken. */
  function ask(...outgoing: Outgoing) {
    // A second tap before the answer comes means the same as the first, except that it adds a bot.
    const key = outgoing[0] === "add_bot" ? "" : JSON.stringify(outgoing);
    const answer =
      unanswered.get(key) ??
      send(...outgoing).then(({ ok, error }) => {
        unanswered.delete(key);
        showRefusal(error);
        return ok;
      });
    if (key) unanswered.set(key, answer);
    return answer;
  }

  /** A second tap that finds the job already done gets `wrong_phase`, which needs no explaining. */
  function showRefusal(code: string | undefined) {
    if (code && code !== "wrong_phase") dispatch({ type: "refused", code });
  }

  return { connect, close, send, tell, ask, showRefusal };
}

/** A page from another build than the server's reloads, once, and never in a round. */
function reloadIfOutdated({ build, phase }: Room) {
  if (build === boot.build || phase === "round" || tabStorage.get("build") === build) return;
  tabStorage.set("build", build);
  location.reload();
}
