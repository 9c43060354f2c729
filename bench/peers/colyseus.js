import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { HOST, port, repliesWithin } from "./replies.js";

const replyTo = repliesWithin({ event: 25, result: 60 });

class Campaign extends Room {
  seq = 0;

  onCreate() {
    // With no state to patch, the room needs no clock either.
    this.patchRate = 0;
    this.onMessage("command", (client, { id, text }) => {
      const { events, result } = replyTo(text);
      for (const event of events) this.broadcast("event", { seq: ++this.seq, text: event });
      client.send("result", { id, ok: true, text: result });
    });
  }
}

const server = new Server({
  // It would ping every 3 seconds. This is Socket.IO's pace.
  transport: new WebSocketTransport({ perMessageDeflate: false, pingInterval: 25_000 }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("campaign", Campaign);
await server.listen(port, HOST, 4096);
