// The three servers' ways to say the same things. While the clock runs, each reads only the head
// of a message: an event's number, or a result's id and outcome.

import { BINARY, HOST } from "./socket.js";

/** @import { Seat } from "./seat.js" */

/**
 * @typedef {object} Dialect
 * @property {boolean} keepsBooks
 * @property {(seat: Seat) => Promise<string>} path
 * @property {(seat: Seat) => void} greet
 * @property {(seat: Seat, id: string, text: string) => void} command
 * @property {(head: string) => number} seqOf NaN for a message that is no event.
 * @property {RegExp} accepted Matches the result of a command that was accepted, and holds its id.
 * @property {(seat: Seat, message: string) => boolean} other False if it was not to be expected.
 */

const CASINO_EVENT = /^\{"type":"event","seq":(\d+)/;

/** @type {Dialect} */
const casino = {
  keepsBooks: true,
  path: async (seat) => `/ws/${seat.party.campaign}`,
  greet(seat) {
    const resume = seat.epoch ? { epoch: seat.epoch, seq: seat.seq } : undefined;
    seat.send(JSON.stringify({ type: "hello", versions: [1], token: seat.token, resume }));
  },
  command: (seat, id, text) => seat.send(`{"type":"command","id":"${id}","text":"${text}"}`),
  seqOf: (head) => Number(CASINO_EVENT.exec(head)?.[1]),
  accepted: /^\{"type":"result","id":"(\w+)","ok":true/,
  other(seat, text) {
    if (text.startsWith('{"type":"snapshot"')) return (seat.sawSnapshot(text), true);
    const message = JSON.parse(text);
    if (message.type === "welcome") seat.welcomed(message);
    // An error is followed by a close, which is a failure or a reason to dial again.
    else if (message.type === "error") seat.farewell = message.text;
    else return false;
    return true;
  },
};

const SOCKETIO_EVENT = /^42\["event",\{"seq":(\d+)/;

/** @type {Dialect} */
const socketio = {
  keepsBooks: false,
  path: async () => "/socket.io/?EIO=4&transport=websocket",
  greet: (seat) => seat.send(`40${JSON.stringify({ campaign: seat.party.campaign })}`),
  command: (seat, id, text) =>
    seat.send(`42${seat.commandsSent}["command",{"id":"${id}","text":"${text}"}]`),
  seqOf: (head) => Number(SOCKETIO_EVENT.exec(head)?.[1]),
  accepted: /^43\d+\[\{"id":"(\w+)","ok":true/,
  other(seat, packet) {
    const [open, ping, pong, connected] = ["0", "2", "3", "40"];
    if (packet === ping) seat.send(pong);
    else if (packet.startsWith(connected)) seat.welcomed({ seq: 0 });
    else return packet.startsWith(open);
    return true;
  },
};

// Colyseus sends a code (10 to join, 13 for data), the message's name, and MessagePack.
const JOIN = "\x0a";
const COLYSEUS_EVENT = "\x0d\xa5event\xde\x00\x02\xa3seq";
const packString = (/** @type {string} */ text) => `\xd9${String.fromCharCode(text.length)}${text}`;

/** @param {string} bytes @param {number} at */
function unpackCount(bytes, at) {
  const tag = bytes.charCodeAt(at);
  if (tag < 0x80) return tag;
  let count = 0;
  for (let left = 1 << (tag - 0xcc); left > 0; left--) count = count * 256 + bytes.charCodeAt(++at);
  return count;
}

/** @type {Map<string, string>} */
const roomOfCampaign = new Map();

/** @type {Dialect} */
const colyseus = {
  keepsBooks: false,
  async path({ party }) {
    const known = roomOfCampaign.get(party.campaign);
    const method = known ? `joinById/${known}` : "create/campaign";
    const response = await fetch(`http://${HOST}:${party.port}/matchmake/${method}`, {
      method: "POST",
      body: "{}",
    });
    const { room, sessionId } = /** @type {any} */ (await response.json());
    roomOfCampaign.set(party.campaign, room.roomId);
    return `/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
  },
  greet() {},
  command: (seat, id, text) =>
    seat.send(`\x0d\xa7command\x82\xa2id${packString(id)}\xa4text${packString(text)}`, BINARY),
  seqOf: (head) =>
    head.startsWith(COLYSEUS_EVENT) ? unpackCount(head, COLYSEUS_EVENT.length) : NaN,
  accepted: /^\r\xa6result\xde..\xa2id\xd9.(\w+)\xa2ok\xc3/s,
  other(seat, message) {
    if (!message.startsWith(JOIN)) return false;
    seat.send(JOIN, BINARY);
    seat.welcomed({ seq: 0 });
    return true;
  },
};

/** @type {Record<string, Dialect>} */
export const DIALECTS = { casino, socketio, colyseus };
