// Engine.IO's two transports, bare. Socket.IO's client would cost more than the server being measured.
import { Agent, request } from "node:http";
import { gunzipSync } from "node:zlib";
import WebSocket from "ws";

const SEPARATOR = "\x1e";

/** Each of these is given the address, and what to call with a packet and when the link ends. */
export function overWebSocket(address, hear, end) {
  const socket = new WebSocket(`${address.replace("http", "ws")}&transport=websocket`, {
    skipUTF8Validation: true,
  });
  socket.on("message", (data) => hear(data.toString()));
  socket.on("error", () => {}).on("close", end);
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close: () => socket.removeAllListeners("close").close(),
  };
}

/** Like a browser, it has one poll and at most one post under way, on connections that it keeps. */
export function overPolling(address, hear, end) {
  const agent = new Agent({ keepAlive: true });
  let [url, waiting, posting, open] = [`${address}&transport=polling`, [], false, true];

  function ask(method, body, then) {
    const headers = { "accept-encoding": "gzip", "content-type": "text/plain" };
    const asked = request(url, { method, agent, headers }, (response) => {
      const parts = [];
      response.on("data", (part) => parts.push(part)).on("error", fail);
      response.on("end", () => {
        if (response.statusCode !== 200) return fail();
        const whole = Buffer.concat(parts);
        if (open) then(`${response.headers["content-encoding"] ? gunzipSync(whole) : whole}`);
      });
    });
    asked.on("error", fail).end(body);
  }

  function close() {
    open = false;
    agent.destroy();
  }

  function fail() {
    if (open) end(close());
  }

  const poll = () =>
    ask("GET", undefined, (text) => {
      if (text[0] === "0") url += `&sid=${JSON.parse(text.slice(1)).sid}`;
      poll();
      for (const packet of text.split(SEPARATOR))
        packet === "1" ? fail() : packet === "6" || hear(packet);
    });

  function post() {
    posting = waiting.length > 0;
    if (posting) ask("POST", waiting.splice(0).join(SEPARATOR), post);
  }

  poll();
  return { send: (text) => waiting.push(text) && (posting || post()), close };
}
