/** The player's page. This part finds out who is at the phone. */

import { newKey } from "/shim/core/index.js";
import { startPage } from "../lib/page.js";
import { Session } from "../lib/session.js";
import { h, html } from "../lib/view.js";
import { DeadEnd, Frame } from "../parts/frame.js";
import { Door, joinCommand } from "./door.js";
import { Floor } from "./floor.js";
import { Memory } from "./memory.js";
import { Witness } from "./witness.js";

/** @import { Night } from "../lib/session.js" */
/** @import { Newcomer } from "./door.js" */

/** The refusals that a newcomer can mend by typing a name. */
const AT_THE_DOOR = ["name_needed", "bad_name"];

startPage((link, redraw) => {
  const memory = new Memory(link.campaign);
  const witness = new Witness();
  /** @type {Newcomer | undefined} */
  let newcomer;
  let session = connect((memory.has.via === link.token && memory.has.token) || link.token);

  /**
   * @param {string} token
   * @param {{name: string, key: string}} [identity]
   */
  function connect(token, identity) {
    const next = new Session({ ...link, token }, redraw, identity);
    const { casino } = next;
    casino.on("welcome", ({ epoch, role }) => {
      witness.enter(epoch);
      if (role === "player") memory.keep({ token: casino.token, via: link.token });
    });
    casino.on("snapshot", (snapshot) => witness.see(snapshot));
    casino.on("event", (message) => witness.hear(message));
    casino.on("status", ({ code }) => {
      // A new invite link, opened by someone who has played here before.
      if (code === "name_needed" && memory.has.token) session = connect(memory.has.token);
    });
    return next;
  }

  /** @param {Newcomer} fields */
  async function enter(fields) {
    newcomer = fields;
    if (session.casino.status.state === "stopped") {
      const key = memory.has.key ?? newKey();
      memory.keep({ key });
      session = connect(link.token, { name: fields.name, key });
    }
    const joining = session;
    joining.dismiss();
    const result = await joining.casino.command(joinCommand(fields));
    if (!result.ok) joining.show("refusal", result.text);
  }

  function startAfresh() {
    memory.keep({ token: undefined, via: undefined, key: undefined });
    location.reload();
  }

  /** @param {Night} night */
  function Page(night) {
    const mine = night.snapshot.characters.filter(
      ({ owner }) => owner === session.casino.welcome?.user,
    );
    const character = mine.find(({ name }) => name === memory.has.character) ?? mine[0];
    if (character) return h(Floor, { night, character, mine, memory, witness });
    const { name = "", campaign } = session.casino.welcome ?? {};
    return h(Door, {
      campaign,
      newcomer: newcomer ?? { name },
      problem: session.toast?.text,
      enter,
    });
  }

  return () => {
    const { code, text } = session.casino.status;
    if (code && AT_THE_DOOR.includes(code)) {
      return h(Door, { newcomer, problem: code === "bad_name" ? text : undefined, enter });
    }
    if (code && session.casino.token !== link.token) {
      const wayOut = html`<button onClick=${startAfresh}>Join as a new player</button>`;
      return h(DeadEnd, { code, text, wayOut });
    }
    return h(Frame, { session, Page, roles: ["player"] });
  };
});
