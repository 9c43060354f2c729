/** The buttons that the server offers. The pages know nothing of what they do. */

import { classes, h, html, onSubmit, useState } from "../lib/view.js";
import { Dialog } from "./dialog.js";
import { named } from "./table.js";

/** @import { Action } from "/shim/core/protocol.js" */
/** @import { Session } from "../lib/session.js" */

const DOUBLE_TAP_MS = 500;
/** @type {Set<string>} */
const justSent = new Set();

/**
 * Sends a button's command, unless the same one is unanswered or was sent a moment ago.
 * @param {Session} session
 * @param {Pick<Action, "text" | "round" | "character">} action
 */
export async function tap(session, { text, round, character }) {
  const key = JSON.stringify([text, round, character]);
  if (justSent.has(key)) return undefined;
  justSent.add(key);
  const answer = session.press(text, { round, character });
  setTimeout(() => answer.then(() => justSent.delete(key)), DOUBLE_TAP_MS);
  return answer;
}

/**
 * Asks for the real dice that an action needs, or whether it is meant.
 * @param {{session: Session, action: Action, where: string, close: () => void}} props
 */
export function Question({ session, action, where, close }) {
  const submit = onSubmit(async ({ dice }) => {
    const result = await tap(session, {
      ...action,
      text: dice ? `${action.text} ${dice}` : action.text,
    });
    if (result?.ok) close();
  });
  const content = html`<form class="stack" onSubmit=${submit}>
    ${
      action.asks
        ? html`<label
            >${action.asks} <input name="dice" required autocomplete="off" autofocus
          /></label>`
        : html`<p>At ${named(where)}. Everyone will be told.</p>`
    }
    <div class="buttons">
      <button type="button" onClick=${close}>Go back</button>
      <button class=${action.asks ? "primary" : "danger"}>${action.label}</button>
    </div>
  </form>`;
  return h(Dialog, {
    session,
    title: action.asks ? action.label : `${action.label}?`,
    content,
    close,
  });
}

/**
 * One row of buttons for the table, and one for each character that has a choice.
 * @param {{session: Session, actions: Action[], where: string, paused: boolean, names: boolean}} props
 */
export function Actions({ session, actions, where, paused, names }) {
  const [asking, ask] = useState(/** @type {Action | null} */ (null));

  /** @param {Action} action */
  function button(action) {
    /** @param {MouseEvent} event */
    function press({ detail: clicks }) {
      // By the second click of a double click, another button may lie under the pointer.
      if (clicks > 1) return;
      if (action.asks || action.confirm) ask(action);
      else tap(session, action);
    }
    const leading = action.gm ? action === actions.find(({ gm }) => gm) : !names;
    return html`<button
      key=${action.label}
      class=${classes("action", { primary: leading && !action.confirm })}
      aria-disabled=${paused}
      onClick=${paused ? undefined : press}
    >
      ${action.label}
    </button>`;
  }

  const characters = new Set(actions.flatMap(({ character }) => character ?? []));
  const rows = [undefined, ...characters].map((who) => {
    const theirs = actions.filter(({ character }) => (character ?? undefined) === who);
    if (!theirs.length) return null;
    return html`<div key=${who ?? ""} class="buttons" role="group" aria-label=${who ?? where}>
      ${who && names && named(who)} ${theirs.map(button)}
    </div>`;
  });
  return html`<div class="actions">
    ${rows} ${asking && h(Question, { session, action: asking, where, close: () => ask(null) })}
  </div>`;
}
