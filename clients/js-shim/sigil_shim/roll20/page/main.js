// Runs in each Roll20 tab: reports whispered commands to the service worker, and posts its lines.

/** @import { FromPage, FromWorker, Whisper } from "../messages.js" */

import { Courier } from "../../core/hosts.js";
import { addLight } from "./light.js";
import { clockOffset, findLog, gameTitle, readCommands, say, timeOf } from "./roll20.js";

/** A whisper that turns up later than this is history, and does not even get a notice. */
const FORGOTTEN = 5 * 60_000;

const log = await findLog();
const started = Date.now();
const offset = clockOffset();
const game = gameTitle();
const heard = new Set();
const posted = new Set();

/** @type {chrome.runtime.Port | undefined} */
let port;
const tell = (/** @type {FromPage} */ message) => port?.postMessage(message);
const setLight = addLight(() => tell({ type: "light-pressed" }));
/** @type {Courier<Whisper>} */
const courier = new Courier((whisper) => tell({ type: "whisper", whisper }));

new MutationObserver(async (changes) => {
  for (const whisper of readCommands(changes.flatMap((change) => [...change.addedNodes]))) {
    const sent = timeOf(whisper.id) - (await offset);
    // Roll20 replays old messages on every load. Only what was said since then counts.
    if (!(sent >= started && Date.now() - sent < FORGOTTEN) || heard.has(whisper.id)) continue;
    heard.add(whisper.id);
    void courier.deliver(whisper, sent);
  }
}).observe(log, { childList: true });

setLight({ state: "connecting", text: "Starting…" });
connect();

/** Chrome may stop the worker at any time. Connecting starts it again. */
function connect() {
  if (!chrome.runtime?.id) {
    return setLight({ state: "stopped", text: "The extension has changed. Reload this page." });
  }
  port = chrome.runtime.connect();
  port.onMessage.addListener(obey);
  port.onDisconnect.addListener(() => {
    port = undefined;
    setTimeout(connect, 500);
  });
  tell({ type: "hello", game });
}

/** @param {FromWorker} message */
function obey(message) {
  if (message.type === "light") return setLight(message.light);
  if (message.type === "answered") return courier.answer(message.result);
  if (!posted.has(message.key)) say(message.line);
  posted.add(message.key);
  tell({ type: "posted", key: message.key });
}
