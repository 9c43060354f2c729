// All that the extension assumes about Roll20's page is in this file.

/** @import { Whisper } from "../messages.js" */

const SELECTORS = {
  log: "#textchat .content",
  whisper: ".message.private.whisper[data-messageid]",
  sender: ":scope > .by",
  trimmings: ".by, .tstamp, .avatar, .spacer, .flyout",
  template: "[class*=rolltemplate]",
  input: "#textchat-input textarea",
  send: "#chatSendBtn",
  speaker: "#speakingas",
  ownVoice: "option[value^='player|']",
};
const FROM_THIS_USER = /^\(To GM\):$/i;
const FROM_ANOTHER = /^\(From (.+)\):$/s;
const ID_DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";

/** Waits for Roll20 to build its chat. */
export async function findLog() {
  for (;;) {
    const log = document.querySelector(SELECTORS.log);
    if (log && document.querySelector(SELECTORS.send)) return log;
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}

export function gameTitle() {
  return document.title.replace(/\s*\|\s*Roll20\s*$/, "") || "Roll20";
}

/** Roll20's clock minus this one. Ids are stamped by Roll20's, and a GM's may be minutes off. */
export async function clockOffset() {
  const asked = Date.now();
  const signal = AbortSignal.timeout(5_000);
  const address = new URL("/robots.txt", location.href);
  const response = await fetch(address, { method: "HEAD", cache: "no-store", signal }).catch(
    () => null,
  );
  const theirs = Date.parse(response?.headers.get("date") ?? "");
  // The header counts whole seconds, and was written at some time during the request.
  const differs = theirs < asked - 1_000 || theirs > Date.now();
  return differs ? theirs - Date.now() : 0;
}

/**
 * When a message was sent, by Roll20's clock.
 * @param {string} id
 */
export function timeOf(id) {
  if (!/^[\w-]{9,64}$/.test(id)) return NaN;
  return [...id.slice(0, 8)].reduce((time, digit) => time * 64 + ID_DIGITS.indexOf(digit), 0);
}

/**
 * The commands among new nodes of the log. A GM's own whisper can be there twice, as sent and as
 * received, so this user's come first.
 * @param {Node[]} nodes
 * @returns {Whisper[]}
 */
export function readCommands(nodes) {
  const whispers = nodes.flatMap((node) => (node instanceof Element && readCommand(node)) || []);
  const own = new Set(whispers.filter(({ from }) => from === null).map(({ id }) => id));
  return whispers.filter(({ id, from }) => from === null || !own.has(id));
}

/**
 * @param {Element} node
 * @returns {Whisper | undefined}
 */
function readCommand(node) {
  if (!node.matches(SELECTORS.whisper) || node.querySelector(SELECTORS.template)) return;
  const by = node.querySelector(SELECTORS.sender)?.textContent?.trim() ?? "";
  const from = FROM_THIS_USER.test(by) ? null : FROM_ANOTHER.exec(by)?.[1];
  const said = [...node.childNodes]
    .filter((child) => !(child instanceof Element && child.matches(SELECTORS.trimmings)))
    .map((child) => child.textContent)
    .join("");
  const text = /^!([a-z].*)$/i.exec(said.replace(/\s+/g, " ").trim())?.[1];
  if (from === undefined || !text) return;
  return { id: node.getAttribute("data-messageid") ?? "", text, from };
}

/**
 * Sends a line in the GM's own voice, and puts back whatever the GM was typing.
 * @param {string} line
 */
export function say(line) {
  const input = /** @type {HTMLTextAreaElement} */ (document.querySelector(SELECTORS.input));
  const send = /** @type {HTMLElement} */ (document.querySelector(SELECTORS.send));
  const speaker = /** @type {HTMLSelectElement?} */ (document.querySelector(SELECTORS.speaker));
  const { value, selectionStart, selectionEnd } = input;
  const { activeElement } = document;
  const voice = speaker?.selectedIndex ?? 0;
  const ownVoice = /** @type {HTMLOptionElement?} */ (speaker?.querySelector(SELECTORS.ownVoice));
  if (ownVoice) ownVoice.selected = true;
  input.value = line;
  send.click();
  input.value = value;
  input.setSelectionRange(selectionStart, selectionEnd);
  if (speaker) speaker.selectedIndex = voice;
  if (activeElement instanceof HTMLElement) activeElement.focus({ preventScroll: true });
}

/** @param {HTMLElement} element */
export function placeBySendButton(element) {
  document.querySelector(SELECTORS.send)?.after(element);
}
