// Two ways to decide when the next command goes out.

/** @import { Party } from "./party.js" */
/** @import { Watch } from "./watch.js" */

/** @typedef {(due: number, kind: string, size: number) => void} OnAnswer */

/**
 * Keeps `inFlight` commands unanswered in each campaign, until the time or the count is up.
 * @param {Party[]} parties @param {Watch} watch @param {OnAnswer} record
 * @param {{inFlight: number, seconds: number, commands?: number}} plan
 */
export async function saturate(parties, watch, record, { inFlight, seconds, commands = Infinity }) {
  const end = performance.now() + 1000 * seconds;
  /** @param {Party} party */
  const playNext = (party) => {
    const now = performance.now();
    if (now < end && commands-- > 0) party.playNext(now);
  };
  for (const party of parties) {
    party.answered = (due, kind, size) => {
      record(due, kind, size);
      playNext(party);
    };
    for (let sent = 0; sent < inFlight; sent++) playNext(party);
  }
  await watch.settled(seconds);
}

/**
 * Sends at random moments, in random campaigns, whether or not the server keeps up. The schedule
 * is the same for every server. It polls the clock, since a timer is late by up to a millisecond.
 * @param {Party[]} parties @param {Watch} watch @param {OnAnswer} record
 * @param {{rate: number, seconds: number}} plan
 */
export async function pace(parties, watch, record, { rate, seconds }) {
  for (const party of parties) party.answered = record;
  const random = seededRandom();
  let due = performance.now();
  const end = due + 1000 * seconds;
  await new Promise(function poll(done) {
    for (const now = performance.now(); due <= now && due < end;) {
      parties[Math.floor(random() * parties.length)].playNext(due);
      due -= (1000 / rate) * Math.log(random());
    }
    if (due < end && !watch.failure) setImmediate(() => poll(done));
    else done(null);
  });
  await watch.settled();
}

/** Lehmer's generator, which gives numbers strictly between 0 and 1. */
function seededRandom() {
  const modulus = 2 ** 31 - 1;
  let state = 20_240_229;
  return () => (state = (state * 48_271) % modulus) / modulus;
}
