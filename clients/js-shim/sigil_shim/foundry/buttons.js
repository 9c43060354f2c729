/** @import { Action } from "../core/protocol.js" */

import { buttonRows } from "../core/hosts.js";
import { actors } from "./actors.js";
import { cardOf } from "./cards.js";
import { ask, confirm } from "./dialogs.js";
import { element } from "./html.js";
import { showPot } from "./pot-window.js";
import { sendAndShow } from "./send.js";

/**
 * Dresses a true card as the casino's, with the buttons that are for this user.
 * @param {ChatMessage.Implementation} message
 * @param {HTMLElement} html
 */
export function addButtons(message, html) {
  const card = cardOf(message);
  const body = html.querySelector(".sigil-card");
  if (!card || !body) return;
  html.classList.add("sigil-message");
  body.querySelector("h4")?.append(button("Pot", showPot));
  for (const { character, gm, actions } of buttonRows(card.actions)) {
    if (!game.user.isGM && (gm || belongsToAnother(character))) continue;
    const row = element("div", { className: "sigil-buttons" });
    if (character) row.append(element("span", {}, character));
    row.append(...actions.map((action) => button(action.label, () => press(action))));
    body.append(row);
  }
}

/** @param {string | undefined} character */
const actorsNamed = (character) => actors().filter((actor) => actor.name === character);

/**
 * Only tidies the card. The server decides who may act.
 * @param {string | undefined} character
 */
function belongsToAnother(character) {
  const named = actorsNamed(character);
  return named.length > 0 && !named.some((actor) => actor.isOwner);
}

/**
 * @param {string} label
 * @param {() => Promise<unknown>} act
 */
function button(label, act) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", async ({ detail: clicks }) => {
    if (clicks > 1) return;
    made.disabled = true;
    await act().finally(() => (made.disabled = false));
  });
  return made;
}

/** @param {Action} action */
async function press({ label, text, round, character, asks, confirm: grave }) {
  if (grave && !(await confirm(`${label}?`))) return;
  const answer = asks ? await ask(asks, label) : "";
  if (answer === undefined) return;
  const own = actorsNamed(character ?? undefined).find((actor) => actor.isOwner);
  await sendAndShow(`${text} ${answer}`.trim(), {
    actor: own?.id ?? ChatMessage.getSpeaker().actor ?? undefined,
    round: round ?? undefined,
    character: character ?? undefined,
  });
}
