/** @import { Event, Snapshot } from "./protocol.js" */

/** Knows when a round last ended, so that a delayed command does not land in the next one. */
export class Rounds {
  /** @type {Map<string, number>} */
  #open = new Map();
  /** @type {{ round: number, learnt: number } | undefined} */
  #lastEnded;

  /** @param {Event["event"]} event */
  follow(event) {
    if (event.type === "round_opened") {
      this.#open.set(event.table, event.round);
    } else if (event.type === "round_settled" || event.type === "round_cancelled") {
      this.#open.delete(event.table);
      this.#end(event.round);
    } else if (event.type === "table_closed") {
      this.#open.delete(event.table);
    }
  }

  /** @param {Snapshot} snapshot */
  restart({ tables }) {
    const open = new Map(tables.map(({ name, round }) => [name, round]));
    for (const [table, round] of this.#open) {
      if (open.get(table) !== round) this.#end(round);
    }
    this.#open = open;
  }

  /**
   * A round that was still open, as far as this client knew, at that time by its own clock.
   * @param {number} time
   */
  endedSince(time) {
    return this.#lastEnded && this.#lastEnded.learnt > time ? this.#lastEnded.round : undefined;
  }

  /** @param {number} round */
  #end(round) {
    this.#lastEnded = { round, learnt: Date.now() };
  }
}
