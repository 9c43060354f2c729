// The sender's side of a command, in every user's browser.

/** @import { Result } from "../core/protocol.js" */
/** @import { Request } from "./requests.js" */

import { Courier, refusal } from "../core/hosts.js";
import { newId } from "../core/index.js";
import { showPrivately, withHint } from "./cards.js";
import { carryOut, isLinked } from "./gm.js";
import { CHANNEL } from "./settings.js";

/** @typedef {Pick<Request, "actor" | "round" | "character">} Options */

const SLOW = 5_000;

const otherGms = () => game.users.filter((user) => user.isGM && user.active && !user.isSelf);

/** @type {Courier<Omit<Request, "age">>} */
const courier = new Courier((request) => {
  game.socket.emit(CHANNEL, { request }, { recipients: otherGms().map((user) => user.id) });
});

/** @param {Result} result */
export function hearResult(result) {
  courier.answer(result);
}

/**
 * Sends a command as this user, and shows the answer to this user alone.
 * @param {string} text
 * @param {Options} options
 */
export async function sendAndShow(text, options) {
  const slow = setTimeout(() => {
    showPrivately(`Still trying “${text}”. The GM's browser may have no link to the casino.`);
  }, SLOW);
  const result = await send({ ...options, id: newId(), text });
  clearTimeout(slow);
  if (!result.echo) showPrivately(withHint(result.text), { refused: !result.ok });
  return result;
}

/** @param {Omit<Request, "age">} request */
async function send(request) {
  if (isLinked()) return carryOut({ ...request, age: 0 }, game.user);
  if (otherGms().length > 0) return courier.deliver(request);
  const text = game.user.isGM
    ? "Paste the casino's GM link first: Game Settings, Configure Settings, Sigil Casino."
    : "The casino is closed while no GM is in the game.";
  return refusal(request.id, "no_gm", text);
}
