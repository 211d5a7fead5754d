// The yardstick: the least Node Socket.IO server that sends what Spoons sends.
import { createServer } from "node:http";
import { parseArgs } from "node:util";
import { Server } from "socket.io";
import { Table } from "./table.js";

const { values } = parseArgs({ options: { host: { type: "string" }, port: { type: "string" } } });
const tables = new Map();

const http = createServer((request, response) => {
  if (request.url === "/collect") globalThis.gc();
  if (request.method !== "POST") return response.end();
  const code = String(10_000 + tables.size);
  tables.set(code, new Table(code, io.to(code)));
  response.end(JSON.stringify({ code }));
});

const io = new Server(http, { pingInterval: 5000, pingTimeout: 5000, serveClient: false });
io.on("connection", (socket) => {
  const table = tables.get(socket.handshake.query.room);
  socket.conn.request = null; // As Socket.IO's own advice on memory has it.
  socket.join(table.code);
  socket.emit("state", { phase: "lobby", dealt: [] });
  for (const event of ["join", "start", "pass", "grab"]) {
    socket.on(event, (fields, answer) => {
      const error = table[event](socket, fields);
      answer?.(error ? { ok: false, error } : { ok: true });
    });
  }
});
http.listen(Number(values.port), values.host);
