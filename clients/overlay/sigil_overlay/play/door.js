/** Where a newcomer gives a name. */

import { html, onSubmit } from "../lib/view.js";
import { placard } from "../parts/frame.js";
import { named } from "../parts/table.js";

/** @typedef {{name: string, level?: string}} Newcomer */

/**
 * The quotes keep a name such as `Unit 7` from being read as a name and a level.
 * @param {Newcomer} newcomer
 */
export function joinCommand({ name, level = "" }) {
  return `join ${/["“”„]/.test(name) ? name : `"${name}"`} ${level}`;
}

/** @param {{campaign?: string, newcomer?: Newcomer, problem?: string, enter: (newcomer: Newcomer) => void}} props */
export function Door({ campaign, newcomer, problem, enter }) {
  const submit = onSubmit(({ name = "", level }) => enter({ name, level }));
  return placard(
    campaign ? named(campaign) : "Take a seat",
    html`<form class="stack" onSubmit=${submit}>
      <label>
        Your character's name
        <input
          name="name"
          required
          autocomplete="off"
          autocapitalize="words"
          defaultValue=${newcomer?.name}
        />
      </label>
      <label>
        Wealth level (optional)
        <input
          name="level"
          inputmode="numeric"
          autocomplete="off"
          defaultValue=${newcomer?.level}
        />
      </label>
      <p class="problem" role="alert">${problem}</p>
      <button class="primary">Join the game</button>
      <small class="muted"
        >Played here before, on another phone or address? Ask your GM for your character's QR
        code.</small
      >
    </form>`,
  );
}
