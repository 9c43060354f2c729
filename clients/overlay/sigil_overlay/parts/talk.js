/** The log of the evening, and a box for any command. */

import { h, html, onSubmit, useLayoutEffect, useRef, useState } from "../lib/view.js";
import { LinkDialog } from "./links.js";

/** @import { Session } from "../lib/session.js" */

/** @param {{session: Session, character?: string, example: string}} props */
export function Talk({ session, character, example }) {
  const [link, setLink] = useState("");
  const { lines } = session;
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.at(-1)?.id, lines.length]);

  /** @param {{currentTarget: HTMLElement}} event */
  function noteScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) {
    following.current = scrollHeight - scrollTop - clientHeight < 40;
  }

  const submit = onSubmit(async ({ text }, form) => {
    if (!text) return;
    form.reset();
    following.current = true;
    session.log("asked", text);
    const result = await session.command(text, { character });
    // A link is a secret, and the log stays on the screen all evening.
    if (result.link) setLink(result.link);
    else if (!result.echo) session.log(result.ok ? "answer" : "refusal", result.text);
    const box = form.querySelector("input");
    if (!result.ok && box && !box.value) box.value = text;
  });

  return html`<section class="panel talk" aria-labelledby="talk-title">
    <h2 id="talk-title">Table talk</h2>
    <div
      ref=${log}
      class="log"
      role="log"
      aria-labelledby="talk-title"
      tabindex="0"
      onScroll=${noteScroll}
    >
      ${lines.map(({ id, kind, text }) => html`<p key=${id} class=${kind}>${text}</p>`)}
      ${!lines.length && html`<p class="minor">What happens is told here. Type help for the commands.</p>`}
    </div>
    <form class="inline" onSubmit=${submit}>
      <input
        name="text"
        aria-label="Command"
        placeholder=${example}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="send"
      />
      <button>Send</button>
    </form>
    ${link && h(LinkDialog, { session, title: "The link", link, close: () => setLink("") })}
  </section>`;
}
