/**
 * Checks each round's dice. A proof that agrees only with itself shows nothing, so the witness
 * keeps the commitment that it saw before the round and follows the entropy bet by bet.
 */

import { ALGORITHM, commitmentTo, roll, stir } from "./dice.js";

/** @import { Die, Event, Proof, RoundSettled, Snapshot } from "/shim/core/protocol.js" */

/** @typedef {"verified" | "wrong" | "manual" | "unchecked"} Verdict */

/**
 * @typedef {object} OpenRound
 * @property {string} commitment
 * @property {string} entropy
 * @property {Die[]} shown The dice that have been shown since the page last missed anything.
 */

const SEED = /^[0-9a-f]{64}$/;
const MOST_VERDICTS = 2000;

/**
 * @param {OpenRound} seen
 * @param {Proof} proof
 * @param {RoundSettled} settled
 */
function holds({ commitment, entropy, shown }, proof, { dice, shown: count = 0 }) {
  const { seed } = proof;
  const claimedShown = dice.slice(Math.max(count - shown.length, 0), count);
  const isRolled = (/** @type {Die} */ { sides, value }, /** @type {number} */ index) =>
    sides >= 1 && sides <= 2 ** 32 && roll(seed, entropy, index, sides) === value;
  return (
    SEED.test(seed) &&
    commitmentTo(seed) === commitment &&
    proof.entropy === entropy &&
    dice.every(isRolled) &&
    shown.every(({ value }, index) => claimedShown[index]?.value === value)
  );
}

/**
 * @param {OpenRound | undefined} seen
 * @param {RoundSettled} settled
 * @returns {Verdict}
 */
function verdictOf(seen, settled) {
  const { proof } = settled;
  if (!proof) return "manual";
  if (!seen || proof.algorithm !== ALGORITHM) return "unchecked";
  return holds(seen, proof, settled) ? "verified" : "wrong";
}

export class Witness {
  /** @type {number[]} The rounds that failed, however long ago. */
  wrong = [];
  /** @type {Map<number, OpenRound>} */
  #open = new Map();
  /** @type {Map<number, Verdict>} */
  #verdicts = new Map();
  #epoch = "";
  #seq = -1;

  /**
   * @param {number} round
   * @returns {Verdict | undefined} Nothing, if the round did not end before this page's eyes.
   */
  verdictOn(round) {
    return this.#verdicts.get(round);
  }

  /**
   * A campaign that was restored from a backup may use round numbers again.
   * @param {string} epoch
   */
  enter(epoch) {
    if (epoch === this.#epoch) return;
    this.#epoch = epoch;
    this.#seq = -1;
    this.#open.clear();
    this.#verdicts.clear();
  }

  /**
   * A snapshot is believed only for what this page missed, and never over a commitment.
   * @param {Snapshot} snapshot
   */
  see({ seq, tables }) {
    if (seq <= this.#seq) return;
    this.#seq = seq;
    const known = this.#open;
    this.#open = new Map(
      tables.map(({ round, commitment, entropy }) => [
        round,
        { commitment: known.get(round)?.commitment ?? commitment, entropy, shown: [] },
      ]),
    );
  }

  /** @param {Event} message */
  hear({ seq, event, rolled = [] }) {
    this.#seq = seq;
    if (!("round" in event)) return;
    const seen = this.#open.get(event.round);
    switch (event.type) {
      case "round_opened":
        if (!seen)
          this.#open.set(event.round, { commitment: event.commitment, entropy: "", shown: [] });
        return;
      case "bet_placed":
        if (seen) seen.entropy = stir(seen.entropy, event.nonce);
        return;
      case "round_settled":
        return this.#record(event.round, verdictOf(seen, event));
      case "round_cancelled":
        return void this.#open.delete(event.round);
      default:
        seen?.shown.push(...rolled);
    }
  }

  /**
   * @param {number} round
   * @param {Verdict} verdict
   */
  #record(round, verdict) {
    this.#open.delete(round);
    this.#verdicts.set(round, verdict);
    if (verdict === "wrong") this.wrong.push(round);
    const [oldest = round] = this.#verdicts.keys();
    if (this.#verdicts.size > MOST_VERDICTS) this.#verdicts.delete(oldest);
  }
}
