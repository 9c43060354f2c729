/** A link to hand to someone: as a QR code, and as text to copy. */

import { h, html } from "../lib/view.js";
import { encode } from "../vendor/uqr/index.js";
import { Dialog } from "./dialog.js";

/** @import { Session } from "../lib/session.js" */

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {{text: string}} props */
function QrCode({ text }) {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg
    class="qr"
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label="The link as a QR code"
  >
    <path d=${squares.join("")} />
  </svg>`;
}

/** @param {{session: Session, title: unknown, link: string, hint?: string, close: () => void}} props */
export function LinkDialog({ session, title, link, hint, close }) {
  /** @param {{currentTarget: HTMLButtonElement}} event */
  function copy({ currentTarget }) {
    currentTarget.parentElement?.querySelector("input")?.select();
    // The newer clipboard API is missing on plain http, which is how most groups connect.
    const copied = document.execCommand("copy");
    session.show("answer", copied ? "Copied." : "The link is selected. Copy it by hand.");
  }
  const local = THIS_COMPUTER.test(new URL(link).hostname) && link.includes("/play#");
  const content = html`<div class="stack">
    ${hint && html`<p>${hint}</p>`} ${h(QrCode, { text: link })}
    <div class="inline">
      <input readonly aria-label="Link" value=${link} />
      <button autofocus onClick=${copy}>Copy</button>
    </div>
    ${
      local &&
      html`<p class="muted">
        This address works on this computer only. For phones, start the casino with${" "}
        <code>--host 0.0.0.0</code>.
      </p>`
    }
  </div>`;
  return h(Dialog, { session, title, content, close });
}
