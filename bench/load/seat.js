import { Socket } from "./socket.js";

/** @import { Party } from "./party.js" */

const HEAD_BYTES = 80;
const MOST_DIALS = 5;

/** One user's connection. It checks that events have no gap, and that results come in order. */
export class Seat {
  seq = 0;
  epoch = "";
  commandsSent = 0;
  dials = 0;
  farewell = "";
  /** @type {Socket | null} */
  #socket = null;
  #welcomed = false;
  #awaitsSnapshot = false;
  #mayRedial = false;
  #entered = () => {};
  /** @type {{id: string, due: number, kind: string}[]} */
  #pending = [];

  /** @param {Party} party @param {string} token @param {boolean} isGm */
  constructor(party, token, isGm) {
    this.party = party;
    this.token = token;
    this.isGm = isGm;
    this.watch = party.watch;
    this.dialect = party.dialect;
  }

  /** Resolves at the welcome. A seat that has been here before resumes. */
  enter(mayRedial = false) {
    this.watch.greetings++;
    this.dials = 0;
    this.#mayRedial = mayRedial;
    this.#dial();
    return new Promise((resolve) => (this.#entered = () => resolve(null)));
  }

  leave() {
    this.#socket?.close();
    this.#welcomed = false;
  }

  /** @param {string} payload @param {number} [opcode] */
  send(payload, opcode) {
    this.#socket?.send(payload, opcode);
  }

  /** @param {string} id @param {string} text @param {string} kind @param {number} due */
  command(id, text, kind, due) {
    this.#pending.push({ id, due, kind });
    this.watch.results++;
    this.dialect.command(this, id, text);
    this.commandsSent++;
  }

  sync() {
    this.#expectSnapshot();
    this.send('{"type":"sync"}');
  }

  // From the socket

  opened() {
    this.dialect.greet(this);
  }

  /** @param {Buffer} bytes @param {number} start @param {number} end */
  received(bytes, start, end) {
    this.watch.bytes += end - start;
    const head = bytes.toString("latin1", start, Math.min(end, start + HEAD_BYTES));
    const seq = this.dialect.seqOf(head);
    if (seq) {
      if (seq !== ++this.seq) this.#fail(`a gap: event ${seq} came in place of ${this.seq}`);
      if (this.isGm) this.party.heard.push(bytes.toString("latin1", start, end));
      this.watch.events--;
    } else {
      const id = this.dialect.accepted.exec(head)?.[1];
      if (id) this.#accept(id, end - start);
      else this.#readWhole(bytes.toString("latin1", start, end));
    }
    this.watch.notice();
  }

  /** @param {string} why */
  lost(why) {
    if (!this.#welcomed && this.#mayRedial && this.dials < MOST_DIALS) {
      setTimeout(() => this.#dial(), 1000 * Math.random());
    } else this.#fail(`a connection was lost: ${why}. ${this.farewell}`);
  }

  // From the dialect

  /** @param {{seq: number, epoch?: string, resumed?: boolean}} welcome */
  welcomed({ seq, epoch = "", resumed = false }) {
    if (this.epoch && !resumed) this.#fail("a connection could not resume");
    if (resumed) this.watch.events += seq - this.seq;
    else {
      this.seq = seq;
      if (this.dialect.keepsBooks) this.#expectSnapshot();
    }
    this.epoch = epoch;
    this.#welcomed = true;
    this.watch.greetings--;
    this.#entered();
  }

  /** @param {string} json */
  sawSnapshot(json) {
    if (!this.#awaitsSnapshot) return this.#fail("a snapshot came unasked");
    this.#awaitsSnapshot = false;
    if (this.isGm) this.party.snapshot = json;
    this.watch.greetings--;
  }

  #dial() {
    this.dials++;
    this.dialect.path(this).then(
      (path) => (this.#socket = new Socket(this.party.port, path, this)),
      (error) => this.lost(error.message),
    );
  }

  #expectSnapshot() {
    this.#awaitsSnapshot = true;
    this.watch.greetings++;
  }

  /** @param {string} id @param {number} size */
  #accept(id, size) {
    const oldest = this.#pending.shift();
    if (oldest?.id !== id) return this.#fail(`unanswered: result ${id} came before ${oldest?.id}`);
    this.watch.results--;
    this.party.answered(oldest.due, oldest.kind, size);
  }

  /** @param {string} message */
  #readWhole(message) {
    if (!this.dialect.other(this, message)) this.#fail(`refused or unexpected: ${message}`);
  }

  /** @param {string} why */
  #fail(why) {
    this.watch.fail(`in campaign ${this.party.campaign}, ${why}`);
  }
}
