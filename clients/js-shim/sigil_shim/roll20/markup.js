// Roll20's chat syntax: the lines that the casino posts, and its buttons when they come back.

/** @import { Action, Event, Result } from "../core/protocol.js" */

import { buttonRows, heading, withPrefixHint } from "../core/hosts.js";

/** A name that `/w "…"` takes as it is. Entities do not work in a whisper's address. */
const ADDRESSABLE = /^(?!gm$)[\p{L}\p{N}][\p{L}\p{M}\p{N} .,'’()_-]*$/iu;
const FIND_LINKS = "The extension's options page has your GM link, and the GM page has the others.";
const BUTTON = /^(.*?)(?: ~r(\d{1,15}))?(?: ~c((?:[0-9a-f]{2})+))?$/s;

/**
 * Text that Roll20 shows just as it is. Nearly every mark means something there, so all but a
 * few become entities.
 * @param {string} text
 */
export function plain(text) {
  const entity = (/** @type {string} */ mark) => `&#${mark.codePointAt(0)};`;
  return text.replace(/[^\w .,'+\-\P{ASCII}]|[_\u0085\u2028\u2029]|(?<=www)\./gu, entity);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string[]} rows
 */
function template(title, text, rows = []) {
  // A row's left side is its key, so a line reading "name" would replace the title.
  const lines = withPrefixHint(text, "/w gm !")
    .split("\n")
    .filter((line) => line.trim());
  const all = [`name=${plain(title)}`, ...lines.map((line) => `${plain(line)}&#32;=`), ...rows];
  return `&{template:default} ${all.map((row) => `{{${row}}}`).join(" ")}`;
}

/** @param {Event} message */
export function card(message) {
  const { text, actions = [] } = message;
  // A button in Roll20 cannot ask "are you sure?".
  const rows = buttonRows(actions.filter((action) => !action.confirm)).map((row) => {
    const whose = row.character ? `For ${plain(row.character)}` : "Anyone";
    const question = row.actions.find((action) => action.asks)?.asks;
    const key = row.gm ? `GM${row.character ? `, ${whose}` : ""}` : whose;
    return `${key}=${[question && plain(question), ...row.actions.map(button)].join(" ").trim()}`;
  });
  return template(heading(message) || "Casino", text, rows);
}

/**
 * A result, whispered to its sender. It is always a template, which is never read as a command.
 * @param {Pick<Result, "text" | "link">} result
 * @param {string | null} name
 */
export function reply(result, name) {
  const text = result.link
    ? `Links are secret, and Roll20 keeps its chat. ${name === null ? FIND_LINKS : "Ask the GM."}`
    : result.text;
  if (name === null) return `/w gm ${template("Casino", text)}`;
  if (ADDRESSABLE.test(name)) return `/w "${name}" ${template("Casino", text)}`;
  const why = "Roll20 cannot whisper to this name, so please pass that on.";
  return `/w gm ${template(`Casino, for ${name}`, `${text}\n${why}`)}`;
}

/**
 * The character goes as hex, since a click runs whatever is in a link's target.
 * @param {Action} action
 */
function button({ label, text, round, character, asks }) {
  const bytes = new TextEncoder().encode(character ?? "");
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const words = [
    plain(text),
    asks && "&#63;&#123;Dice as they fell&#125;",
    round != null && `~r${round}`,
    hex && `~c${hex}`,
  ];
  return `[${plain(label)}](!&#13;/w gm !${words.filter(Boolean).join(" ")})`;
}

/**
 * Splits what a button added from a whisper's text. `!casino spin` is `!spin`.
 * @param {string} whispered
 */
export function readCommand(whispered) {
  const [, text = "", round, hex] = BUTTON.exec(whispered) ?? [];
  const bytes = Uint8Array.from(hex?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return {
    text: text.replace(/^casino(\s+|$)/i, "") || "help",
    round: round ? Number(round) : undefined,
    character: new TextDecoder().decode(bytes) || undefined,
  };
}
