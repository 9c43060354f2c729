/** The character's standing, and what can be done with it away from a table. */

import { points, signed, tone } from "../lib/format.js";
import { h, html, onSubmit, useState } from "../lib/view.js";
import { tap } from "../parts/actions.js";
import { Dialog } from "../parts/dialog.js";
import { named } from "../parts/table.js";

/** @import { CharacterView, Snapshot } from "/shim/core/protocol.js" */
/** @import { Session } from "../lib/session.js" */

/**
 * @typedef {object} Transfer
 * @property {string} verb
 * @property {string} label
 * @property {string} hint
 * @property {CharacterView[]} friends
 * @property {number} [amount]
 */

/** @param {{session: Session, character: CharacterView, snapshot: Snapshot}} props */
export function Wealth({ session, character, snapshot: { characters, debts } }) {
  const { name, level, modifier, staked, spotted } = character;
  const [transfer, setTransfer] = useState(/** @type {Transfer | null} */ (null));
  const close = () => setTransfer(null);
  const others = characters.filter((one) => one.name !== name);

  /** @param {string} text */
  async function say(text) {
    const result = await tap(session, { text, character: name });
    if (!result?.ok) return;
    close();
    session.show("answer", result.text);
  }

  const spot = () =>
    setTransfer({
      verb: "spot",
      label: "Spot",
      hint: "They get points to bet with. You take a penalty until they repay you.",
      friends: others,
    });

  /** @param {{giver: string, amount: number}} debt */
  function owing({ giver, amount }) {
    const friends = others.filter((one) => one.name === giver);
    const hint = `You owe ${points(amount)}.`;
    const repay = () => setTransfer({ verb: "repay", label: "Repay", hint, friends, amount });
    return html`<li>
      <span>You owe ${named(giver)} <b>${points(amount)}</b></span>
      <button aria-label="Repay ${giver}" onClick=${repay}>Repay</button>
    </li>`;
  }

  /** @param {Transfer} transfer */
  function dialog({ verb, label, hint, friends, amount }) {
    const submit = onSubmit((fields) => say(`${verb} ${fields.friend} ${fields.amount}`));
    const content = html`<form class="stack" onSubmit=${submit}>
      <p>${hint}</p>
      <label>
        Friend
        <select name="friend">
          ${friends.map(({ ref, name }) => html`<option value=${ref}>${name}</option>`)}
        </select>
      </label>
      <label
        >Points
        <input name="amount" inputmode="numeric" autocomplete="off" required defaultValue=${amount}
      /></label>
      <button class="primary">${label}</button>
    </form>`;
    return h(Dialog, { session, title: `${label} a friend`, content, close });
  }

  return html`<section class="panel stack" aria-labelledby="wealth-title">
    <h2 id="wealth-title">Wealth</h2>
    <dl class="standing">
      <div>
        <dt>Level</dt>
        <dd>${points(level)}</dd>
      </div>
      <div>
        <dt>Modifier</dt>
        <dd class=${tone(modifier)}>${signed(modifier)}</dd>
      </div>
      <div>
        <dt>Staked</dt>
        <dd>${points(staked)}</dd>
      </div>
      <div>
        <dt>Spotted</dt>
        <dd>${points(spotted)}</dd>
      </div>
    </dl>
    <div class="buttons">
      <button onClick=${() => say("check")}>Wealth check</button>
      ${others.length > 0 && html`<button onClick=${spot}>Spot a friend</button>`}
    </div>
    <ul class="debts">
      ${debts.filter(({ debtor }) => debtor === name).map(owing)}
      ${debts
        .filter(({ giver }) => giver === name)
        .map(
          ({ debtor, amount }) =>
            html`<li>
              <span>${named(debtor)} owes you <b>${points(amount)}</b></span>
            </li>`,
        )}
    </ul>
    ${transfer && dialog(transfer)}
  </section>`;
}
