// The GM's side: the link to the casino, and the commands that pass through it.

/** @import { Link, Status } from "../core/index.js" */
/** @import { Event, Result } from "../core/protocol.js" */
/** @import { Request } from "./requests.js" */

import { Relay, diagnose, isLoopback, parseGmLink, refusal } from "../core/hosts.js";
import { LinkError, parseLink } from "../core/index.js";
import { actors, describeActor, wealthOf } from "./actors.js";
import { hasEarlierTwin, lastPosted, postCard, showPrivately } from "./cards.js";
import { makeMacrosOnce } from "./macros.js";
import { isRequest } from "./requests.js";
import { CHANNEL, MODULE, pastedLink, saveLink } from "./settings.js";

/** @type {Relay | undefined} */
let relay;

/** Whether this tab has a connection of its own, be it the relay or not. */
export const isLinked = () => relay !== undefined;

export function disconnect() {
  relay?.casino.close();
  relay = undefined;
}

export function connect() {
  disconnect();
  const link = readLink();
  if (!link) return;
  const quiet = () => game.settings.get(MODULE, "quiet");
  relay = new Relay(link, { host: "foundry", lastPosted, quiet, post, saveLink });
  const { casino } = relay;
  casino.on("status", statusReporter(link));
  casino.on("notice", ({ text }) => showPrivately(text, { refused: true }));
  casino.on("welcome", ({ links }) => links && shareOverlay(links.overlay));
  casino.on("relay", () => void makeMacrosOnce());
}

/**
 * Passes another browser's command on, if this tab is the relay, and answers its sender alone.
 * @param {unknown} request
 * @param {User.Stored} sender
 */
export async function relayRequest(request, sender) {
  const taken = relay;
  if (!taken?.active || !isRequest(request)) return;
  const result = await carryOut(request, sender);
  // If this tab has stepped down, the sender's next try goes to its successor. But the casino
  // tells a link only once.
  if (relay === taken || result.link) {
    game.socket.emit(CHANNEL, { result }, { recipients: [sender.id] });
  }
}

/**
 * @param {Request} request
 * @param {User.Stored} sender
 * @returns {Promise<Result>}
 */
export async function carryOut({ id, text, age, actor: actorId, round, character }, sender) {
  if (!relay) return refusal(id, "closed", "The casino's link was closed.");
  const actor = actorId ? actors().get(actorId) : undefined;
  if (actorId && !actor?.testUserPermission(sender, "OWNER")) {
    return refusal(id, "not_yours", "You do not own that actor. Select a token of your own.");
  }
  const result = await relay.command(text, {
    // One connection carries everyone's ids, so no user may be able to spell another's.
    id: `${id}.${sender.id}`,
    age,
    round,
    character,
    user: { id: sender.id, name: sender.name, gm: sender.isGM },
    actor: actor && describeActor(actor),
  });
  if (result.link && parseLink(result.link).page === "overlay") shareOverlay(result.link);
  return { ...result, id };
}

/**
 * A tab that stalls in the middle of a post can finish it after its successor has done so.
 * @param {ChatMessage.Implementation} message
 */
export function removeIfDoubled(message) {
  if (hasEarlierTwin(message) && relay?.active) void message.delete();
}

function readLink() {
  if (!pastedLink()) {
    showPrivately("To open the casino, paste its GM link in Configure Settings, Sigil Casino.");
    return undefined;
  }
  try {
    return parseGmLink(pastedLink());
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    showPrivately(error.message, { refused: true, urgent: true });
    return undefined;
  }
}

/**
 * Tells the GM when the link comes and goes, and why, but not of every try in between.
 * @param {Link} link
 */
function statusReporter(link) {
  /** @type {Status["state"]} */
  let current = "connecting";
  return async (/** @type {Status} */ { state, code, text }) => {
    const previous = current;
    current = state;
    if (state === previous || code === "closed") return;
    if (state === "online") return void ui.notifications.info(text);
    if (previous === "online" && state === "offline") {
      return void ui.notifications.warn("The link to the casino is down. Trying again…");
    }
    const cause = await diagnose(link, { state, code, text });
    if (current === state) showPrivately(cause, { refused: true, urgent: true });
  };
}

/** @type {typeof postCard} */
async function post(message, stamp) {
  await postCard(message, stamp);
  warnOfMissingWealth(message);
}

/** @param {Event} message */
function warnOfMissingWealth({ event }) {
  if (event.type !== "character_joined" || !event.actor) return;
  const actor = actors().get(event.actor);
  if (!actor || wealthOf(actor) !== undefined) return;
  const path = game.settings.get(MODULE, "wealthPath");
  showPrivately(
    `${actor.name} has no number at ${path}, and so starts with Wealth ${event.level}. Change ` +
      "it with /casino wealth NAME LEVEL, and set the Wealth data path in Configure Settings.",
    { refused: true },
  );
}

/**
 * Every browser gets the overlay's link, which can only watch.
 * @param {string} offered
 */
function shareOverlay(offered) {
  // The server may not know that a proxy stands before it. The GM's own link does.
  const { origin } = parseLink(pastedLink());
  const { pathname, hash } = new URL(offered);
  const shared = isLoopback(origin) ? offered : origin + pathname + hash;
  if (shared !== game.settings.get(MODULE, "overlay")) {
    void game.settings.set(MODULE, "overlay", shared);
  }
}
