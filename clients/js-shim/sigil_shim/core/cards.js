// How both hosts lay out an event.

/** @import { Action, Event } from "./protocol.js" */

/**
 * The table and round that an event belongs to, or "".
 * @param {Event} message
 */
export function heading({ event }) {
  if (!("table" in event) || !event.table) return "";
  return "round" in event ? `${event.table} · round ${event.round}` : event.table;
}

/**
 * The server advises what to type without knowing the host, so this adds how commands start.
 * @param {string} text
 * @param {string} prefix
 */
export function withPrefixHint(text, prefix) {
  return /\btype\b/i.test(text) ? `${text}\nIn this chat, start with ${prefix}` : text;
}

/**
 * Buttons in rows, one for each character that they act as, one for anyone and one for the GM.
 * @param {Action[]} actions
 */
export function buttonRows(actions) {
  /** @type {Map<string, { character?: string, gm: boolean, actions: Action[] }>} */
  const rows = new Map();
  for (const action of actions) {
    const owner = { character: action.character ?? undefined, gm: action.gm ?? false };
    const key = JSON.stringify(owner);
    const row = rows.get(key) ?? { ...owner, actions: [] };
    row.actions.push(action);
    rows.set(key, row);
  }
  return [...rows.values()];
}
