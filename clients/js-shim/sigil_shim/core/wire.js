/** @import { ClientMessage, Hello, ServerMessage } from "./protocol.js" */

/**
 * @typedef {object} WireEnds
 * @property {(message: ServerMessage) => void} receive
 * @property {(closeCode?: number) => void} lost Called at most once, and not after `close`.
 */

/**
 * Half an emoji, as left by cutting text short, would make the whole frame unreadable.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

/** One WebSocket, and the heartbeat that notices when it has died without a word. */
export class Wire {
  #socket;
  #ends;
  #timing;
  #listening = new AbortController();
  #awaitingReply = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} url
   * @param {Hello} hello
   * @param {{ connect: number, idle: number, reply: number }} timing
   * @param {WireEnds} ends
   */
  constructor(url, hello, timing, ends) {
    this.#ends = ends;
    this.#timing = timing;
    this.#socket = new WebSocket(url);
    const { signal } = this.#listening;
    this.#socket.addEventListener("open", () => this.send(hello), { signal });
    this.#socket.addEventListener("message", ({ data }) => this.#hear(data), { signal });
    this.#socket.addEventListener("close", ({ code }) => this.#lose(code), { signal });
    // Some versions of Node report a refused connection by this event alone.
    this.#socket.addEventListener("error", () => this.#lose(), { signal });
    this.#awaitReply(timing.connect);
  }

  /** @param {ClientMessage} message */
  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message, wellFormed));
    if (message.type !== "posted") this.#awaitReply(this.#timing.reply);
  }

  close() {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#socket.close();
  }

  /** @param {string} frame */
  #hear(frame) {
    // Silence only ever leads to a ping, so a hidden tab's slow timers cannot kill a live link.
    this.#awaitingReply = false;
    this.#after(this.#timing.idle, () => {
      this.send({ type: "ping" });
      this.#awaitReply(this.#timing.reply);
    });
    this.#ends.receive(JSON.parse(frame));
  }

  /** @param {number} patience */
  #awaitReply(patience) {
    if (this.#awaitingReply) return;
    this.#awaitingReply = true;
    this.#after(patience, () => this.#lose());
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {number} [closeCode] */
  #lose(closeCode) {
    this.close();
    this.#ends.lost(closeCode);
  }
}
