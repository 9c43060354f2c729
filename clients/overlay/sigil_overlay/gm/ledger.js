/** Every character's standing, with a small chart of the evening. */

import { points, signed, tone } from "../lib/format.js";
import { h, html } from "../lib/view.js";
import { named } from "../parts/table.js";

/** @import { CharacterView, Snapshot } from "/shim/core/protocol.js" */

const COLUMNS = ["Level", "Modifier", "Available", "Spots", "Debts", "This evening", "Link"];
const CHART = { width: 120, height: 26 };
const LINK_HINT = "This plays the character from any phone. Show it to their player alone.";

/**
 * All the charts have one scale, so that they can be compared down the column.
 * @param {{trend: number[], low: number, high: number}} props
 */
function Trend({ trend, low, high }) {
  const latest = trend.at(-1);
  if (latest === undefined) return html`<span class="muted">no rounds yet</span>`;
  const { width, height } = CHART;
  const y = (/** @type {number} */ total) => (height * (high - total)) / (high - low);
  const line = [0, ...trend]
    .map((total, index) => `${(width * index) / trend.length} ${y(total)}`)
    .join("L");
  return html`<span class="trend ${tone(latest)}">
    <svg viewBox="-3 -3 ${width + 6} ${height + 6}" aria-hidden="true">
      <path class="area" d="M${line}V${y(0)}Z" />
      <path class="zero" d="M0 ${y(0)}H${width}" />
      <path class="curve" d="M${line}" />
      <circle cx=${width} cy=${y(latest)} r="2.5" />
    </svg>
    ${signed(latest)}
  </span>`;
}

/** @param {{snapshot: Snapshot, showLink: (command: string, title: unknown, hint: string) => void}} props */
export function Ledger({ snapshot: { characters, debts }, showLink }) {
  const totals = characters.flatMap((character) => character.trend);
  const scale = { low: Math.min(-1, ...totals), high: Math.max(1, ...totals) };
  const none = html`<span class="muted">none</span>`;

  /** @param {CharacterView} character */
  function row({ name, ref, npc, level, modifier, available, spotted, lent, trend }) {
    const owed = debts.filter((debt) => debt.debtor === name);
    const spots = [spotted && `holds ${points(spotted)}`, lent && `gave ${points(lent)}`].filter(
      Boolean,
    );
    const askForLink = () => showLink(`link ${ref}`, ["Link for ", named(name)], LINK_HINT);
    return html`<tr key=${name}>
      <th scope="row">${named(name)} ${npc && html`<span class="eyebrow">NPC</span>`}</th>
      <td>${points(level)}</td>
      <td><b class=${tone(modifier)}>${signed(modifier)}</b></td>
      <td>${points(available)}</td>
      <td>${spots.length ? spots.map((words) => html`<div>${words}</div>`) : none}</td>
      <td>
        ${
          owed.length
            ? owed.map(({ giver, amount }) => html`<div>${points(amount)} to ${named(giver)}</div>`)
            : none
        }
      </td>
      <td>${h(Trend, { trend, ...scale })}</td>
      <td>
        ${!npc && html`<button class="quiet" aria-label="QR code for ${name}" onClick=${askForLink}>QR code</button>`}
      </td>
    </tr>`;
  }

  return html`<section class="panel ledger" aria-labelledby="ledger-title">
    <h2 id="ledger-title">Ledger</h2>
    ${
      characters.length
        ? html`<div class="scroller" tabindex="0" role="group" aria-labelledby="ledger-title">
            <table>
              <thead>
                <tr>
                  ${["Character", ...COLUMNS].map((column) => html`<th scope="col" class="eyebrow">${column}</th>`)}
                </tr>
              </thead>
              <tbody>
                ${characters.map(row)}
              </tbody>
            </table>
          </div>`
        : html`<p class="muted">
            Nobody has joined yet. Press Invite players, and let them scan the code.
          </p>`
    }
  </section>`;
}
