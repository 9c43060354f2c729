/** Counts what the server still owes, and holds the first check that failed. */
export class Watch {
  results = 0;
  events = 0;
  greetings = 0;
  /** Payload bytes received. */
  bytes = 0;
  /** @type {Error | null} */
  failure = null;
  /** The seconds that the server gets to send what it owes. */
  patience = 0;
  #wake = () => {};

  /** @param {string} why */
  fail(why) {
    this.failure ??= new Error(why);
    this.#wake();
  }

  notice() {
    if (!this.results && !this.events && !this.greetings) this.#wake();
  }

  /** Waits until nothing is owed, and throws if any check has failed. */
  async settled(secondsOfPlay = 0) {
    if (!this.failure && (this.results || this.events || this.greetings)) {
      const timer = setTimeout(() => this.#giveUp(), 1000 * (secondsOfPlay + this.patience));
      await new Promise((resolve) => (this.#wake = () => resolve(null)));
      clearTimeout(timer);
    }
    if (this.failure) throw this.failure;
  }

  #giveUp() {
    this.fail(
      `unanswered after ${this.patience} s: ${this.results} commands, ${this.events} events ` +
        `and ${this.greetings} welcomes or snapshots`,
    );
  }
}
