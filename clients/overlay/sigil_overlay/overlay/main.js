/** The stream overlay: every table, or with `?table=NAME` one. It sends no command. */

import { points } from "../lib/format.js";
import { startLinkedPage } from "../lib/page.js";
import { classes, h, html, useWindowSize } from "../lib/view.js";
import { Board } from "../parts/board.js";
import { Pot } from "../parts/chips.js";
import { Announcer } from "../parts/frame.js";
import { Hands } from "../parts/hands.js";
import { Call, People, Recent, Title, Working, named, titleOf } from "../parts/table.js";
import { Wheel } from "../parts/wheel.js";

/** @import { Scene } from "../lib/scene.js" */
/** @import { Night, Session } from "../lib/session.js" */

/** Any more would be too small to read at 800 by 600. */
const MOST_DRAWN = 4;
const MOST_LISTED = 9;

/** @param {string} name */
const fold = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/**
 * The liveliest first: a roll, then the newest result, then the largest pot.
 * @param {Scene[]} scenes
 */
function byInterest(scenes) {
  const newest = Math.max(...scenes.map(({ last }) => last?.next_round ?? 0));
  const rank = (/** @type {Scene} */ { stage, last }) =>
    stage === "rolling" ? 2 : Number(last?.next_round === newest);
  return [...scenes].sort((a, b) => rank(b) - rank(a) || b.pot - a.pot);
}

/**
 * Two rows of names, or three if that names more winners.
 * @param {Scene} scene
 * @param {number} columns
 */
function namesShown({ results }, columns) {
  const winners = results.filter(({ net }) => net > 0).length;
  return columns * (winners < 2 * columns ? 2 : 3);
}

/** @param {{scene: Scene, session: Session, wide: boolean, alone: boolean}} props */
function Table({ scene, session, wide, alone }) {
  const { game, table, stage, hands } = scene;
  // Characters' own hands need all the room that there is.
  const showsBoard = !hands.some((hand) => hand.character);
  return html`<section class=${classes("seat", { wide })} data-table=${table.name}>
    <div class="felt" data-stage=${stage}>
      <header>${h(Title, { scene })} ${h(Recent, { scene })}</header>
      <div class="play">
        ${game.wheel ? h(Wheel, { scene }) : h(Hands, { scene })}
        ${showsBoard && h(Board, { scene, sideways: true })}
      </div>
      <footer>
        ${h(Pot, { amount: scene.pot })}
        <div class="company">
          <div class="headline">
            ${alone && h(Working, { scene })} ${h(Call, { scene, now: session.now })}
          </div>
          ${h(People, { scene, most: namesShown(scene, alone ? 3 : 2) })}
        </div>
      </footer>
    </div>
  </section>`;
}

/** @param {{scenes: Scene[]}} props */
function OtherTables({ scenes }) {
  const shown = scenes.slice(0, MOST_LISTED);
  return html`<ul class="others" aria-label="Other tables, with their pots">
    ${shown.map(
      ({ table, game }) =>
        html`<li key=${table.name}>
          ${named(titleOf(table.name, game))} <b>${points(table.pot)}</b>
        </li>`,
    )}
    ${scenes.length > shown.length && html`<li>and ${scenes.length - shown.length} more</li>`}
  </ul>`;
}

/** @param {Night} night */
function Overlay({ session, scenes }) {
  const { width, height } = useWindowSize();
  const wanted = new URLSearchParams(location.search).get("table")?.trim();
  const chosen = scenes.filter(({ table }) => !wanted || fold(table.name) === fold(wanted));
  const ranked = byInterest(chosen);
  const drawn = chosen.filter((scene) => ranked.indexOf(scene) < MOST_DRAWN);
  // Of three tables, one has a whole row: one with a wheel, if there is one.
  const widest = drawn.length === 3 ? (drawn.find(({ game }) => game.wheel) ?? drawn[0]) : null;
  const stacked = height > width || (drawn.length === 2 && width < 1.5 * height);
  const alone = drawn.length === 1;

  return html`<main class="overlay">
    <h1 class="spoken">${session.casino.welcome?.campaign}</h1>
    <div class=${classes("floor", { stacked })}>
      ${drawn.map((scene) => {
        const props = { scene, session, alone, wide: alone || stacked || scene === widest };
        return h(Table, { ...props, key: scene.table.name });
      })}
      ${
        !drawn.length &&
        html`<p class="vacant">
          ${wanted ? ["No table called ", named(wanted), " is open"] : "No table is open"}
        </p>`
      }
    </div>
    ${ranked.length > MOST_DRAWN && h(OtherTables, { scenes: ranked.slice(MOST_DRAWN) })}
    ${h(Announcer, { session })}
  </main>`;
}

startLinkedPage(Overlay, ["overlay", "player", "gm"]);
