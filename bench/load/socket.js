// A WebSocket client on a bare TCP socket. A library's would cost more than the servers do.

import { randomBytes } from "node:crypto";
import { connect } from "node:net";

export const HOST = "127.0.0.1";
export const TEXT = 1;
export const BINARY = 2;
const CLOSE = 8;
const PING = 9;
const PONG = 10;
const FINAL = 0x80;

// Not zeros, which would let a server skip the unmasking.
const MASK = Buffer.from([0x37, 0xfa, 0x21, 0x3d]);
const KEY = randomBytes(16).toString("base64");
const sharedReadBuffer = Buffer.allocUnsafe(1 << 18);

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(bytes: Buffer, start: number, end: number) => void} received The bytes are on loan.
 * @property {(why: string) => void} lost
 */

export class Socket {
  #tcp;
  #listener;
  #upgraded = false;
  #closed = false;
  /** @type {Buffer | null} */
  #unread = null;

  /** @param {number} port @param {string} path @param {Listener} listener */
  constructor(port, path, listener) {
    this.#listener = listener;
    const onread = {
      buffer: sharedReadBuffer,
      callback: (/** @type {number} */ length) => (this.#read(length), true),
    };
    this.#tcp = connect({ host: HOST, port, noDelay: true, onread });
    this.#tcp.on("error", (error) => this.#lose(error.message));
    this.#tcp.on("close", () => this.#lose("the server hung up"));
    this.#tcp.write(
      `GET ${path} HTTP/1.1\r\nHost: ${HOST}:${port}\r\n` +
        "Upgrade: websocket\r\nConnection: Upgrade\r\n" +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${KEY}\r\n\r\n`,
    );
  }

  /** @param {string} payload One byte to a character, and under 64 KiB. */
  send(payload, opcode = TEXT) {
    const length = payload.length;
    const start = length < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(start + length);
    frame[0] = FINAL | opcode;
    frame[1] = 0x80 | Math.min(length, 126);
    if (length >= 126) frame.writeUInt16BE(length, 2);
    frame.set(MASK, start - 4);
    for (let at = 0; at < length; at++) frame[start + at] = payload.charCodeAt(at) ^ MASK[at & 3];
    this.#tcp.write(frame);
  }

  /** With a reset, so that ten thousand ports do not linger in TIME_WAIT. */
  close() {
    this.#closed = true;
    if (this.#tcp.connecting || this.#tcp.readableEnded) this.#tcp.destroy();
    else if (!this.#tcp.destroyed) this.#tcp.resetAndDestroy();
  }

  /** @param {string} why */
  #lose(why) {
    if (this.#closed) return;
    this.close();
    this.#listener.lost(why);
  }

  /** @param {number} length */
  #read(length) {
    /** @type {Buffer} */
    let bytes = sharedReadBuffer;
    if (this.#unread) {
      bytes = Buffer.concat([this.#unread, bytes.subarray(0, length)]);
      length = bytes.length;
    }
    let done = this.#upgraded ? 0 : this.#readUpgrade(bytes.toString("latin1", 0, length));
    if (this.#upgraded) done = this.#readFrames(bytes, done, length);
    this.#unread = done < length ? Buffer.from(bytes.subarray(done, length)) : null;
  }

  /** @param {string} response @returns {number} How much has been read. */
  #readUpgrade(response) {
    const end = response.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    this.#upgraded = response.startsWith("HTTP/1.1 101");
    if (this.#upgraded) this.#listener.opened();
    else this.#lose(response.split("\r\n")[0]);
    return end + 4;
  }

  /** @param {Buffer} bytes @param {number} at @param {number} end @returns {number} */
  #readFrames(bytes, at, end) {
    while (at + 2 <= end && !this.#closed) {
      let length = bytes[at + 1];
      const start = at + (length < 126 ? 2 : length === 126 ? 4 : 10);
      if (start > end) break;
      if (length >= 126)
        length = length === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6);
      const stop = start + length;
      if (stop > end) break;
      const opcode = bytes[at] ^ FINAL;
      if (opcode === TEXT || opcode === BINARY) this.#listener.received(bytes, start, stop);
      else if (opcode === PING) this.send(bytes.toString("latin1", start, stop), PONG);
      else this.#lose(opcode === CLOSE ? "the server closed" : `a frame began with ${bytes[at]}`);
      at = stop;
    }
    return at;
  }
}
