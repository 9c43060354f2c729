/** Hands of dice. Each die tumbles in when it is first drawn, and lands on the server's value. */

import { points } from "../lib/format.js";
import { classes, h, html } from "../lib/view.js";

/** @import { Hand } from "/shim/core/protocol.js" */
/** @import { Scene } from "../lib/scene.js" */

const DICE_IN_A_ROW = 4;

/** @param {{value?: number, order?: number}} props */
function Die({ value, order = 0 }) {
  return html`<svg
    class=${classes("die", { blank: !value })}
    style=${{ "--order": order }}
    viewBox="-50 -50 100 100"
    aria-hidden="true"
  >
    <path class="die-body" d="M0-48 46-8 46 14 0 48-46 14-46-8Z" />
    <path class="die-shade" d="M46 14 0 48V33L32 15Z" />
    <path class="die-face" d="M0-48 32 15 0 33-32 15Z" />
    <path class="die-edges" d="M32 15 46 14M-32 15-46 14M0 33V48" />
    <text y="17">${value}</text>
  </svg>`;
}

/** @param {{hand: Hand, scene: Scene}} props */
function OneHand({ hand, scene }) {
  const { stage, results, last } = scene;
  const { character } = hand;
  const siblings = scene.hands.filter((one) => one.character === character);
  // A result is the character's, so of several hands it cannot say which won.
  const won = character
    ? siblings.length === 1 &&
      results.some((result) => result.character === character && result.net > 0)
    : stage === "result" && hand.label.toLowerCase() === last?.outcome.marker?.toLowerCase();
  const waiting = stage === "open" && hand === siblings.find(({ choices }) => choices?.length);
  const note = hand.note || (waiting ? "to play" : "");
  // The first two dice fall one after the other; any more are thrown singly.
  const dice = hand.dice.map((value, index) => h(Die, { value, order: Math.min(index, 1) }));
  return html`<li class=${classes("hand", { won, waiting, house: !character })}>
    <span class="hand-heading">
      <bdi class="hand-name">${hand.label}</bdi>
      ${!!hand.stake && html`<b><span class="spoken">stake </span>${points(hand.stake)}</b>`}
      <span class="hand-note">${stage !== "rolling" && note}</span>
    </span>
    <span
      class="hand-dice"
      style=${{ "--dice": Math.min(hand.dice.length, DICE_IN_A_ROW) }}
      role="img"
      aria-label="rolled ${hand.dice.join(", ")}"
    >
      ${dice}
    </span>
    <span class="spoken">total</span>
    <b key=${hand.dice.length} class="hand-total">${hand.total}</b>
  </li>`;
}

/**
 * Two grids that would hold the hands. The overlay takes whichever lets it draw them larger.
 * @param {number} count
 */
function grids(count) {
  const wide = Math.ceil(Math.sqrt(count));
  const narrow = Math.max(wide - 1, 1);
  return {
    "--wide-columns": wide,
    "--wide-rows": Math.ceil(count / wide),
    "--narrow-columns": narrow,
    "--narrow-rows": Math.ceil(count / narrow),
  };
}

/**
 * The house's hands come first, then those of `first`. With none, two blank dice stand in.
 * @param {{scene: Scene, first?: string}} props
 */
export function Hands({ scene, first }) {
  const rank = (/** @type {Hand} */ { character }) =>
    character ? (character === first ? 1 : 2) : 0;
  const hands = [...scene.hands].sort((a, b) => rank(a) - rank(b));
  if (!hands.length) {
    return html`<div key="idle" class="hands idle">${h(Die, {})}${h(Die, {})}</div>`;
  }

  return html`<ul key=${scene.round} class="hands" style=${grids(hands.length)} aria-label="Hands">
    ${hands.map((hand) => h(OneHand, { hand, scene }))}
  </ul>`;
}
