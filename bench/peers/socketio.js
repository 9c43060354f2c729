import { createServer } from "node:http";

import { Server } from "socket.io";

import { HOST, port, repliesWithin } from "./replies.js";

const replyTo = repliesWithin({ event: 34, result: 70 });
const http = createServer();
const io = new Server(http, {
  transports: ["websocket"],
  perMessageDeflate: false,
  httpCompression: false,
  serveClient: false,
});

// Socket.IO's guide to performance advises letting go of the handshake.
io.engine.on("connection", (connection) => (connection.request = null));

/** @type {Map<string, {seq: number}>} */
const campaigns = new Map();

io.on("connection", (socket) => {
  const name = socket.handshake.auth.campaign;
  const campaign = campaigns.get(name) ?? { seq: 0 };
  campaigns.set(name, campaign);
  socket.join(name);
  socket.on("command", ({ id, text }, acknowledge) => {
    const { events, result } = replyTo(text);
    for (const event of events) io.to(name).emit("event", { seq: ++campaign.seq, text: event });
    acknowledge({ id, ok: true, text: result });
  });
});

http.listen(port, HOST, 4096);
