/** @import * as P from "../../clients/js-shim/sigil_shim/core/protocol.js" */

/** @param {readonly number[]} amounts */
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/** @param {string} what @param {number | undefined} found @param {number | undefined} expected */
export function agree(what, found, expected) {
  if (found !== expected) {
    throw new Error(`the books do not balance: ${what} is ${found}, not ${expected}`);
  }
}

/** A campaign's accounts, kept from its events alone, to be held against the server's. */
export class Books {
  /** All that was bet since the books were opened. */
  staked = 0;

  /** @param {P.Snapshot} opening */
  constructor(opening) {
    this.seq = opening.seq;
    this.house = opening.house;
    this.pot = opening.tables[0].pot;
    this.nets = new Map(opening.characters.map(({ name, net }) => [name, net]));
  }

  /** @param {P.Event} message */
  enter({ seq, event }) {
    this.seq = seq;
    if (event.type === "bet_placed") {
      const stake = sum(event.bets.map((bet) => bet.amount));
      this.staked += stake;
      this.pot += stake;
    } else if (event.type === "round_settled") {
      const settled = sum(event.results.map((result) => result.staked));
      agree(`what round ${event.round} settled`, settled, this.pot);
      this.pot = 0;
      for (const { character, net } of event.results) {
        this.nets.set(character, (this.nets.get(character) ?? 0) + net);
        this.house -= net;
      }
    }
  }

  /** @param {P.Snapshot} snapshot */
  compare({ seq, characters, tables, house }) {
    agree("the last event", seq, this.seq);
    agree("the pot", tables[0].pot, this.pot);
    agree("the characters' stake", sum(characters.map((one) => one.staked)), this.pot);
    for (const { name, net } of characters) agree(`${name}'s net`, net, this.nets.get(name));
    agree("the house's net", house, this.house);
    agree("the sum of all accounts", house + sum(characters.map((one) => one.net)), 0);
  }
}
