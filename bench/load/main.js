// The load generator. It takes one order a line on stdin, as JSON, and answers each on stdout.

import { createInterface } from "node:readline";

import { DIALECTS } from "./dialects.js";
import { pace, saturate } from "./pacing.js";
import { Party } from "./party.js";
import { Watch } from "./watch.js";

/** @import { Step, Tickets, Venue } from "./party.js" */

const PARTIES_ENTERING = 50;
// A prime, so that campaigns start at places all over the script.
const SCRIPT_STRIDE = 7919;
// After an audit, Node stalls the generator to compile it anew. That is no server's latency.
const LEAD_IN_SECONDS = 0.5;

const watch = new Watch();
/** @type {Venue} */
let venue;
/** @type {Party[]} */
const parties = [];
const allSeats = () => parties.flatMap((party) => party.seats);

/** @param {boolean} alone */
async function audit(alone) {
  if (venue.dialect.keepsBooks) for (const party of parties) party.gm.sync();
  await watch.settled();
  for (const party of parties) party.audit(alone);
}

/** The mean size of each kind of message. */
class Sizes {
  /** @type {Record<string, {count: number, bytes: number}>} */
  #kinds = {};

  /** @param {string} kind @param {number} bytes */
  add(kind, bytes) {
    const tally = (this.#kinds[kind] ??= { count: 0, bytes: 0 });
    tally.count++;
    tally.bytes += bytes;
  }

  toJSON() {
    const kinds = Object.entries(this.#kinds);
    return Object.fromEntries(kinds.map(([kind, { count, bytes }]) => [kind, bytes / count]));
  }
}

const sizes = new Sizes();

/** @type {Record<string, (order: any) => Promise<unknown>>} */
const ORDERS = {
  /** @param {{port: number, dialect: string, script: Step[]}} order */
  async aim({ port, dialect, script }) {
    venue = { port, script, dialect: DIALECTS[dialect], watch };
  },

  /**
   * Opens more campaigns, and gives the milliseconds from the first dial to the first welcome.
   * @param {{campaigns: Tickets[]}} order
   */
  async enter({ campaigns }) {
    let firstWelcome = 0;
    for (let at = 0; at < campaigns.length; at += PARTIES_ENTERING) {
      const arriving = campaigns
        .slice(at, at + PARTIES_ENTERING)
        .map((tickets, index) => new Party(venue, tickets, SCRIPT_STRIDE * (at + index)));
      const start = performance.now();
      for (const { gm } of arriving) {
        gm.enter().then(() => (firstWelcome ||= performance.now() - start));
      }
      await watch.settled();
      for (const party of arriving) for (const player of party.players) player.enter();
      await watch.settled();
      for (const party of arriving) party.openBooks();
      parties.push(...arriving);
    }
    return firstWelcome;
  },

  /** @param {{seconds: number, rate?: number, inFlight: number, commands?: number}} order */
  async play({ rate, ...plan }) {
    /** @type {number[]} */
    const latencies = [];
    const start = performance.now();
    const timedFrom = rate ? start + 1000 * LEAD_IN_SECONDS : start;
    let commands = 0;
    /** @type {import("./pacing.js").OnAnswer} */
    const record = (due, kind, size) => {
      if (due >= timedFrom) latencies.push(performance.now() - due);
      commands++;
      sizes.add(kind, size);
    };
    watch.bytes = 0;
    if (rate) await pace(parties, watch, record, { rate, seconds: LEAD_IN_SECONDS + plan.seconds });
    else await saturate(parties, watch, record, plan);
    const seconds = (performance.now() - start) / 1000;
    const sorted = Float64Array.from(latencies).sort();
    const percentile = (/** @type {number} */ p) =>
      sorted[Math.ceil((sorted.length * p) / 100) - 1];
    return { commands, seconds, bytes: watch.bytes, p50: percentile(50), p99: percentile(99) };
  },

  audit: () => audit(true),

  /** Of the casino's results so far, and of its events since the last audit. */
  async sizes() {
    for (const message of parties.flatMap((party) => party.heard)) {
      sizes.add(JSON.parse(message).event.type, message.length);
    }
    return sizes;
  },

  async leave() {
    for (const seat of allSeats()) seat.leave();
  },

  async forget() {
    for (const seat of allSeats()) seat.leave();
    parties.length = 0;
  },

  /** Every connection that left dials at once, and asks for what it missed. */
  async resume() {
    const seats = allSeats();
    const before = seats.map((seat) => seat.seq);
    const start = performance.now();
    for (const seat of seats) seat.enter(true);
    await watch.settled();
    const seconds = (performance.now() - start) / 1000;
    await audit(false);
    const missed = seats.map((seat, index) => seat.seq - before[index]);
    return {
      seconds,
      resumed: missed.filter((count) => count > 0).length,
      missed: missed.reduce((total, count) => total + count),
      redialled: seats.filter((seat) => seat.dials > 1).length,
    };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { order, patience, ...details } = JSON.parse(line);
  watch.patience = patience;
  const answer = await ORDERS[order](details).then(
    (value) => ({ value }),
    (error) => ({ failure: error.message }),
  );
  console.log(JSON.stringify(answer));
}
process.exit();
