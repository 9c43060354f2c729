// What the module puts in the chat: cards for everyone, and notes for one browser.

/** @import { Stamp } from "../core/hosts.js" */
/** @import { Die, Event } from "../core/protocol.js" */

import { heading, isPast, withPrefixHint } from "../core/hosts.js";
import { plain } from "./html.js";
import { MODULE } from "./settings.js";

const speaker = { alias: "Casino" };

/** @param {string} text */
export const withHint = (text) => withPrefixHint(text, "/bet or /casino");

/** @type {Stamp | undefined} Outlives a GM's clearing of the chat log. */
let newest;

/**
 * A message's casino flags. Any player can write such flags, but not under a GM's name.
 * @param {ChatMessage.Implementation} message
 */
export function cardOf(message) {
  return message.author?.isGM ? message.getFlag(MODULE, "card") : undefined;
}

/** The community's types lose the members of a stored message. */
const chatLog = () => /** @type {ChatMessage.Implementation[]} */ (game.messages.contents);

export function lastPosted() {
  if (!newest) for (const message of chatLog()) remember(cardOf(message));
  return newest;
}

/** @param {Stamp | undefined} stamp */
function remember(stamp) {
  if (stamp && !isPast(newest, stamp)) newest = stamp;
}

/**
 * Takes note of a new message, and says whether the log already had a card for its event.
 * @param {ChatMessage.Implementation} message
 */
export function hasEarlierTwin(message) {
  const card = cardOf(message);
  if (!card) return false;
  const late = isPast(newest, card);
  remember(card);
  const isTwin = (/** @type {Stamp | undefined} */ other) =>
    other !== undefined && isPast(other, card) && isPast(card, other);
  return late && chatLog().some((other) => other !== message && isTwin(cardOf(other)));
}

/**
 * @param {Event} message
 * @param {Stamp} stamp
 */
export async function postCard(message, stamp) {
  const { text, rolled = [], actions = [], weight = "major" } = message;
  const title = weight === "major" ? heading(message) : "";
  const parts = [
    title && `<h4>${plain(title)}</h4>`,
    rolled.length > 0 && `<ol class="sigil-dice">${rolled.map(drawDie).join("")}</ol>`,
    `<p>${plain(withHint(text))}</p>`,
  ];
  await ChatMessage.create({
    speaker,
    content: `<div class="sigil-card">${parts.filter(Boolean).join("")}</div>`,
    rolls: rolled.map(asRoll),
    flags: { [MODULE]: { card: { ...stamp, actions } } },
  });
}

/**
 * Shows a note in this tab's chat log. It is no document, so unlike a whisper it reaches no
 * other browser, and may hold a secret link.
 * @param {string} text
 * @param {{ refused?: boolean, urgent?: boolean }} options
 */
export function showPrivately(text, { refused = false, urgent = false } = {}) {
  const note = new ChatMessage.implementation({
    _id: foundry.utils.randomID(),
    author: game.user.id,
    speaker,
    whisper: [game.user.id],
    content: `<p class="sigil-note${refused ? " sigil-refused" : ""}">${plain(text)}</p>`,
  });
  void (/** @type {ChatLogMethods} */ (ui.chat).postOne(note, { notify: true }));
  if (urgent) ui.notifications.error(plain(text));
}

/** @param {Die} die */
function drawDie({ sides, value }) {
  return `<li><b>${Number(value)}</b><small>d${Number(sides)}</small></li>`;
}

/**
 * A roll whose result is already in, so that Foundry shows it and rolls nothing.
 * @param {Die} die
 */
function asRoll({ sides, value }) {
  const results = [{ result: value, active: true }];
  return Roll.fromTerms([new foundry.dice.terms.Die({ number: 1, faces: sides, results })]);
}
