// Phones that return to a server after its restart. They retry as the page does.
// Takes {url, codes, tokens} on standard input, and prints how many are back, once all are or time
// is up. They stay connected until it is killed.
import { json } from "node:stream/consumers";
import WebSocket from "ws";

const { url, codes, tokens } = await json(process.stdin);
const OPEN_WITHIN_MS = 5000;
const LONGEST_PAUSE_MS = 3000;
const GIVE_UP_MS = 120_000;
const address = `${url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`;
const tally = { back: 0, retries: 0 };

function report() {
  console.log(JSON.stringify(tally));
}

function dial(code, token) {
  const socket = new WebSocket(`${address}&room=${code}`, { handshakeTimeout: OPEN_WITHIN_MS });
  let back = false;
  socket.on("message", (data) => {
    const text = data.toString("utf8", 0, 10);
    if (text === "2") socket.send("3");
    else if (text[0] === "0") socket.send(`40${JSON.stringify({ token })}`);
    else if (text.startsWith("44")) socket.close();
    else if (!back && text === '42["state"' && JSON.parse(data.subarray(2))[1].you) {
      back = true;
      if (++tally.back === codes.length * tokens.length) report();
    }
  });
  socket.on("error", () => {}); // The socket closes next.
  socket.on("close", () => {
    if (back) tally.back--;
    tally.retries++;
    setTimeout(dial, LONGEST_PAUSE_MS * (0.5 + Math.random()), code, token);
  });
}

// By the time a server has started, each page is somewhere in its longest pause.
for (const code of codes) {
  for (const token of tokens) setTimeout(dial, LONGEST_PAUSE_MS * Math.random(), code, token);
}
setTimeout(report, GIVE_UP_MS);
