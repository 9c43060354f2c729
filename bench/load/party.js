import { randomBytes } from "node:crypto";

import { agree, Books } from "./books.js";
import { Seat } from "./seat.js";

/** @import { Dialect } from "./dialects.js" */
/** @import { Watch } from "./watch.js" */

/**
 * @typedef {{kind: string, text: string, stake: number, events: number}} Step
 * @typedef {{campaign: string, tokens: string[]}} Tickets The GM's token is the first.
 * @typedef {{port: number, dialect: Dialect, watch: Watch, script: Step[]}} Venue
 */

const ID_DIGITS = 24;
let randomDigits = "";

/** As the casino's own clients make them: the time, then 96 random bits. */
function newId() {
  randomDigits ||= randomBytes(500 * ID_DIGITS).toString("hex");
  const digits = randomDigits.slice(0, ID_DIGITS);
  randomDigits = randomDigits.slice(ID_DIGITS);
  return Date.now().toString(36).padStart(9, "0") + digits;
}

/** A campaign's connections. The players take turns to bet, and the GM spins. */
export class Party {
  /** @type {string[]} The events that the GM has had. They are read when the clock has stopped. */
  heard = [];
  snapshot = "";
  /** @type {(due: number, kind: string, size: number) => void} */
  answered = () => {};
  #script;
  #step;
  #bets = 0;
  #staked = 0;
  /** @type {Books | null} */
  #books = null;

  /** @param {Venue} venue @param {Tickets} tickets @param {number} firstStep */
  constructor({ port, dialect, watch, script }, { campaign, tokens }, firstStep) {
    this.port = port;
    this.dialect = dialect;
    this.watch = watch;
    this.campaign = campaign;
    this.#script = script;
    this.#step = firstStep;
    this.seats = tokens.map((token, index) => new Seat(this, token, index === 0));
    this.gm = this.seats[0];
    this.players = this.seats.slice(1);
  }

  /** @param {number} due When the command was meant to be sent. */
  playNext(due) {
    const { kind, text, stake, events } = this.#script[this.#step++ % this.#script.length];
    const seat = stake ? this.players[this.#bets++ % this.players.length] : this.gm;
    this.#staked += stake;
    this.watch.events += events * this.seats.length;
    seat.command(newId(), text, kind, due);
  }

  /** Does nothing once the books are open. */
  openBooks() {
    if (this.dialect.keepsBooks) this.#books ??= new Books(JSON.parse(this.snapshot));
  }

  /** @param {boolean} alone False if others may have bet in the campaign. */
  audit(alone) {
    const heard = this.heard.splice(0);
    if (!this.#books) return;
    for (const message of heard) this.#books.enter(JSON.parse(message));
    this.#books.compare(JSON.parse(this.snapshot));
    if (alone) agree("all that was bet", this.#books.staked, this.#staked);
    else this.#staked = this.#books.staked;
  }
}
