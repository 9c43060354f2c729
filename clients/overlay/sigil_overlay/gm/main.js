/** The GM's page: every table, the ledger, and the means to run the night. */

import { signed, tone } from "../lib/format.js";
import { startLinkedPage } from "../lib/page.js";
import { h, html, useState } from "../lib/view.js";
import { Toast } from "../parts/dialog.js";
import { ExportButton } from "../parts/export.js";
import { LinkDialog } from "../parts/links.js";
import { RulesInForce, named } from "../parts/table.js";
import { Talk } from "../parts/talk.js";
import { Ledger } from "./ledger.js";
import { OpenTableDialog, RulesDialog } from "./settings.js";
import { TableCard } from "./table-card.js";

/** @import { Night } from "../lib/session.js" */

const LINKS = [
  {
    command: "invite",
    title: "Invite players",
    hint: "Each player scans this, gives a name, and plays.",
  },
  {
    command: "overlay",
    title: "Stream overlay",
    hint: "Add this to OBS as a browser source, or open it on the big screen.",
  },
];

/** @typedef {{title: unknown, link: string, hint: string}} SharedLink */

/** @param {Night} night */
function GmPage({ session, catalogue, snapshot, scenes }) {
  const [dialog, setDialog] = useState(/** @type {"table" | "rules" | SharedLink | null} */ (null));
  const close = () => setDialog(null);
  const campaignRules = { rules: catalogue.campaign_rules, values: snapshot.rules };

  /**
   * The link is asked for each time, since it may have been replaced.
   * @param {string} command
   * @param {unknown} title
   * @param {string} hint
   */
  async function showLink(command, title, hint) {
    const { link } = await session.press(command);
    if (link) setDialog({ title, link, hint });
  }

  function drawDialog() {
    if (dialog === "table") return h(OpenTableDialog, { session, catalogue, close });
    if (dialog === "rules")
      return h(RulesDialog, { session, ...campaignRules, title: "Campaign rules", close });
    return dialog && h(LinkDialog, { session, ...dialog, close });
  }

  return html`
    <header class="masthead">
      <img src="/pages/icon.svg" alt="" width="44" height="44" />
      <div class="title">
        <h1>${named(session.casino.welcome?.campaign ?? "")}</h1>
        <p class="eyebrow">
          Session ${snapshot.session} · House${" "}
          <b class=${tone(snapshot.house)}>${signed(snapshot.house)}</b>
        </p>
      </div>
      ${h(RulesInForce, campaignRules)}
      <div class="buttons">
        ${LINKS.map(
          ({ command, title, hint }) =>
            html`<button onClick=${() => showLink(command, title, hint)}>${title}</button>`,
        )}
        <button onClick=${() => setDialog("table")}>Open a table</button>
        <button onClick=${() => setDialog("rules")}>Campaign rules</button>
        ${h(ExportButton, { session })}
      </div>
    </header>
    <main class="pit">
      <div class="tables">
        ${scenes.map((scene) => h(TableCard, { key: scene.table.name, scene, session }))}
        ${
          !scenes.length &&
          html`<div class="felt no-tables">
            <h2>The floor is empty</h2>
            <p>Open a table, then invite your players.</p>
            <button class="primary" onClick=${() => setDialog("table")}>
              Open the first table
            </button>
          </div>`
        }
      </div>
      ${h(Ledger, { snapshot, showLink })} ${h(Talk, { session, example: "npc Vesper 60" })}
    </main>
    ${drawDialog()} ${h(Toast, { session })}
  `;
}

startLinkedPage(GmPage, ["gm"]);
