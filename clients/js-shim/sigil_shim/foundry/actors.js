/** @import { Actor as CasinoActor } from "../core/protocol.js" */

import { MODULE } from "./settings.js";

/** The world's actors. An unlinked token plays as the actor that it was made from. */
export function actors() {
  // The community's types lose the members of a stored actor.
  return /** @type {Collection<Actor.Implementation>} */ (/** @type {unknown} */ (game.actors));
}

/**
 * @param {Actor.Implementation} actor
 * @returns {CasinoActor}
 */
export function describeActor(actor) {
  const { id, name, hasPlayerOwner } = actor;
  return { id: id ?? "", name, level: wealthOf(actor), npc: !hasPlayerOwner };
}

/**
 * The level on an actor's sheet, if there is one where the setting says.
 * @param {Actor.Implementation} actor
 */
export function wealthOf(actor) {
  // People copy paths from roll formulas, which start with @ and leave out "system".
  const path = game.settings
    .get(MODULE, "wealthPath")
    .trim()
    .replace(/^(@|actor\.)/, "");
  for (const whole of [path, `system.${path}`]) {
    const found = /** @type {any} */ (foundry.utils.getProperty(actor, whole));
    const digits = /^\s*(\d{1,15})(\.\d+)?\s*%?\s*$/.exec(`${found?.value ?? found}`)?.[1];
    if (digits) return Number(digits);
  }
  return undefined;
}
