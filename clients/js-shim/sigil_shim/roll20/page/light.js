/** @import { Light } from "../messages.js" */

import { placeBySendButton } from "./roll20.js";

const WORDS = {
  online: "Casino on",
  connecting: "Casino…",
  offline: "Casino down",
  stopped: "Casino stopped",
  unset: "Set up casino",
  elsewhere: "Casino elsewhere",
};

/**
 * Adds the connection light to the chat, and returns the function that sets it.
 * @param {() => void} onPress
 */
export function addLight(onPress) {
  const light = Object.assign(document.createElement("button"), {
    id: "sigil-light",
    type: "button",
    ariaLive: "polite",
  });
  light.addEventListener("click", (event) => {
    event.stopPropagation();
    if (event.isTrusted) onPress();
  });
  placeBySendButton(light);
  return (/** @type {Light} */ { state, text }) => {
    light.dataset.state = state;
    light.textContent = WORDS[state];
    light.title = text;
  };
}
