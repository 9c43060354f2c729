/** The dialogs that open a table and set house rules, both drawn from the catalogue. */

import { capital } from "../lib/format.js";
import { h, html, onSubmit } from "../lib/view.js";
import { tap } from "../parts/actions.js";
import { Dialog } from "../parts/dialog.js";

/** @import { Catalogue, RuleInfo } from "/shim/core/protocol.js" */
/** @import { Session } from "../lib/session.js" */

/** @param {{session: Session, catalogue: Catalogue, close: () => void}} props */
export function OpenTableDialog({ session, catalogue, close }) {
  const submit = onSubmit(async ({ game, name }) => {
    if ((await tap(session, { text: `open ${game} ${name}` }))?.ok) close();
  });
  const content = html`<form class="stack" onSubmit=${submit}>
    <div class="stack" role="radiogroup" aria-label="Game">
      ${catalogue.games.map(
        ({ name, title, blurb }, index) =>
          html`<label class="choice">
            <input type="radio" name="game" value=${name} defaultChecked=${index === 0} />
            <span><b>${title}</b> <small>${blurb}</small></span>
          </label>`,
      )}
    </div>
    <label>Table's name (optional) <input name="name" autocomplete="off" /></label>
    <button class="primary">Open</button>
  </form>`;
  return h(Dialog, { session, title: "Open a table", content, close });
}

/** @param {{rule: RuleInfo, value: string, set: (value: string) => void}} props */
function Rule({ rule: { key, help, words, numbers }, value, set }) {
  return html`<fieldset class="rule">
    <legend>${capital(key)}</legend>
    <small>${capital(help)}</small>
    <form class="inline" onSubmit=${onSubmit(({ number = "" }) => set(number))}>
      ${words.map(
        (word) =>
          html`<button
            type="button"
            aria-pressed=${word === value}
            onClick=${() => word === value || set(word)}
          >
            ${word}
          </button>`,
      )}
      ${
        numbers &&
        html`<input
            key=${value}
            name="number"
            inputmode="numeric"
            autocomplete="off"
            required
            aria-label="${key}, from ${numbers[0]} to ${numbers[1]}"
            placeholder="number"
            defaultValue=${words.includes(value) ? "" : value}
          />
          <button>Set</button>`
      }
    </form>
  </fieldset>`;
}

/**
 * @param {object} props
 * @param {Session} props.session
 * @param {unknown} props.title
 * @param {RuleInfo[]} props.rules
 * @param {Record<string, string>} props.values
 * @param {string} [props.at] A table's `ref`; without it, the rules are the campaign's.
 * @param {() => void} props.close
 */
export function RulesDialog({ session, title, rules, values, at, close }) {
  const content = rules.map((rule) => {
    /** @param {string} value */
    async function set(value) {
      const result = await tap(session, {
        text: `rule ${rule.key} ${value}${at ? ` at ${at}` : ""}`,
      });
      if (result?.ok) session.show("answer", result.text);
    }
    return h(Rule, { rule, value: values[rule.key] ?? rule.default, set });
  });
  return h(Dialog, { session, title, content, close });
}
