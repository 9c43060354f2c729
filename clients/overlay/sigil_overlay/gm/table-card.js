/** One table, as the GM runs it. */

import { points } from "../lib/format.js";
import { h, html, useState } from "../lib/view.js";
import { Actions, Question } from "../parts/actions.js";
import { Pot } from "../parts/chips.js";
import { Hands } from "../parts/hands.js";
import {
  Call,
  People,
  Recent,
  RulesInForce,
  Title,
  Working,
  named,
  titleOf,
} from "../parts/table.js";
import { Wheel } from "../parts/wheel.js";
import { RulesDialog } from "./settings.js";

/** @import { Scene } from "../lib/scene.js" */
/** @import { Session } from "../lib/session.js" */

/** @param {{scene: Scene, session: Session}} props */
export function TableCard({ scene, session }) {
  const { table, game, stage, hands } = scene;
  const [dialog, setDialog] = useState("");
  const close = () => setDialog("");
  const where = titleOf(table.name, game);
  const rules = { rules: game.rules, values: table.rules };
  const actions = table.actions.filter(({ gm, character }) => gm || character);
  const closing = { label: "Close the table", text: `close at ${table.ref}` };

  return html`<section
    class="felt card"
    data-table=${table.name}
    data-stage=${stage}
    aria-label=${where}
  >
    <header>
      ${h(Title, { scene })}
      <button class="quiet" onClick=${() => setDialog("rules")}>Rules</button>
      <button class="quiet" onClick=${() => setDialog("close")}>Close</button>
    </header>

    <div class="figures">
      <div>
        ${h(Pot, { amount: scene.pot })}
        <p class="worst-case">House's worst case${" "}<b>${points(-table.worst_case || 0)}</b></p>
      </div>
      ${game.wheel ? h(Wheel, { scene }) : !hands.length && h(Hands, { scene })}
    </div>
    ${h(Call, { scene, now: session.now })}
    ${h(Actions, { session, actions, where, paused: stage === "rolling", names: true })}
    ${hands.length > 0 && h(Hands, { scene })} ${h(Working, { scene })}
    ${h(People, { scene, detailed: true })}
    <footer>${h(RulesInForce, rules)} ${h(Recent, { scene })}</footer>
    ${
      dialog === "rules" &&
      h(RulesDialog, {
        session,
        ...rules,
        title: ["Rules at ", named(where)],
        at: table.ref,
        close,
      })
    }
    ${dialog === "close" && h(Question, { session, action: closing, where, close })}
  </section>`;
}
