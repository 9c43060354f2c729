/** The chips to bet with, between Take back and Rebet. */

import { points } from "../lib/format.js";
import { h, html, onSubmit, useState } from "../lib/view.js";
import { CHIP_VALUES, Chip } from "../parts/chips.js";
import { Dialog } from "../parts/dialog.js";

/** @import { Session } from "../lib/session.js" */

const CHIPS_SHOWN = 4;

/**
 * Small chips for the usual levels, and larger ones for a group that counts coins.
 * @param {number} level
 */
export function chipsFor(level) {
  const affordable = CHIP_VALUES.filter(
    (value, index) => index < CHIPS_SHOWN || value <= level / 2,
  );
  return affordable.slice(-CHIPS_SHOWN);
}

/** @param {{session: Session, choose: (amount: number) => void, close: () => void}} props */
function OtherAmount({ session, choose, close }) {
  const submit = onSubmit(({ amount = "" }) => {
    const digits = amount.normalize("NFKC").replace(/,(?=\d{3}(,|$))/g, "");
    if (!/^0*[1-9]\d{0,14}$/.test(digits))
      return session.show("refusal", "Type a whole number, 1 or more.");
    choose(Number(digits));
    return close();
  });
  const content = html`<form class="stack" onSubmit=${submit}>
    <label
      >Points for each tap
      <input name="amount" inputmode="numeric" autocomplete="off" required autofocus
    /></label>
    <button class="primary">Use this chip</button>
  </form>`;
  return h(Dialog, { session, title: "Another amount", content, close });
}

/**
 * @param {object} props
 * @param {Session} props.session
 * @param {number} props.level
 * @param {number} props.amount
 * @param {(amount: number) => void} props.setAmount
 * @param {(text: string) => void} props.send
 */
export function Rack({ session, level, amount, setAmount, send }) {
  const [asking, setAsking] = useState(false);
  const values = chipsFor(level);
  const other = !values.includes(amount);
  return html`<div class="rack">
    <button class="tool" onClick=${() => send("unbet")}>
      <i aria-hidden="true">↶</i>Take back
    </button>
    <div class="chip-values" role="group" aria-label="Chip value">
      ${values.map(
        (value) =>
          html`<button
            aria-label="Chip of ${points(value)}"
            aria-pressed=${value === amount}
            onClick=${() => setAmount(value)}
          >
            ${h(Chip, { amount: value })}
          </button>`,
      )}
      <button
        aria-label="Another amount${other ? `, now ${points(amount)}` : ""}"
        aria-pressed=${other}
        onClick=${() => setAsking(true)}
      >
        ${other ? h(Chip, { amount }) : html`<span class="chip" data-chip="purple"><span>…</span></span>`}
      </button>
    </div>
    <button class="tool" onClick=${() => send("rebet")}><i aria-hidden="true">↻</i>Rebet</button>
    ${asking && h(OtherAmount, { session, choose: setAmount, close: () => setAsking(false) })}
  </div>`;
}
