// All the game that a peer plays: it numbers events, and pads messages to the casino's sizes.

export const HOST = "127.0.0.1";
export const port = Number(process.argv[2]);

/** @type {Record<string, number>} Mean bytes, by a command's kind or an event's type. */
const sizes = JSON.parse(process.argv[3]);

/**
 * @param {{event: number, result: number}} framing What a message takes besides its text.
 * @returns {(text: string) => {events: string[], result: string}}
 */
export function repliesWithin(framing) {
  // Through a Buffer, to get a flat string: V8's `repeat` gives a rope.
  const padding = (/** @type {number} */ bytes) => Buffer.alloc(Math.round(bytes), "x").toString();
  /** @param {string} kind @param {string[]} events */
  const reply = (kind, events) => ({
    events: events.map((type) => padding(sizes[type] - framing.event)),
    result: padding(sizes[kind] - framing.result),
  });
  const bet = reply("bet", ["bet_placed"]);
  const spin = reply("spin", ["round_settled", "round_opened"]);
  return (text) => (text === "spin" ? spin : bet);
}
