/** What this phone remembers of a campaign, so that it comes back as the same user. */

/**
 * @typedef {object} Remembered
 * @property {string} [token] The user's own.
 * @property {string} [via] The token of the link that it came by.
 * @property {string} [key] A newcomer's secret, which makes joining twice harmless.
 * @property {string} [character]
 * @property {string} [table]
 */

/** A browser may refuse to store anything, and then this lasts as long as the page. */
export class Memory {
  /** @type {Remembered} */
  has = {};
  #name;

  /** @param {string} campaign */
  constructor(campaign) {
    this.#name = `sigil-casino:${campaign}`;
    this.#load();
  }

  /** @param {Remembered} changes */
  keep(changes) {
    this.has = { ...this.has, ...changes };
    try {
      localStorage.setItem(this.#name, JSON.stringify(this.has));
    } catch {
      // Kept for this page only.
    }
  }

  #load() {
    try {
      this.has = { ...JSON.parse(localStorage.getItem(this.#name) ?? "{}") };
    } catch {
      // Nothing usable was stored.
    }
  }
}
