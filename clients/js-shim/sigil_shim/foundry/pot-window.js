import { isLoopback, isMixedContent } from "../core/hosts.js";
import { parseLink } from "../core/index.js";
import { isLinked } from "./gm.js";
import { element } from "./html.js";
import { MODULE, pastedLink } from "./settings.js";

class PotWindow extends foundry.applications.api.ApplicationV2 {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "sigil-pot",
    window: { title: "Sigil Casino", icon: "fa-solid fa-coins", resizable: true },
    position: { width: 800, height: 660 },
  };

  /** @override */
  async _renderHTML() {
    const href = overlayLink();
    if (!href) return [element("p", {}, "The pot shows here once a GM has linked the casino.")];
    const tab = { href, target: "_blank", rel: "noopener" };
    const way = element("a", tab, "Open the pot in a browser tab");
    if (isMixedContent(href)) {
      return [element("p", {}, "Foundry is on https and the casino is not. ", way)];
    }
    const view = element("iframe", { src: href, title: "The casino's tables" });
    const unreachable = !game.user.isGM && isLoopback(href) && !isLoopback(location.href);
    return unreachable
      ? [element("p", {}, "Only the GM's computer can reach the casino, so the pot shows there.")]
      : [view, element("p", {}, way)];
  }

  /**
   * @override
   * @param {HTMLElement[]} result
   * @param {HTMLElement} content
   */
  _replaceHTML(result, content) {
    content.replaceChildren(...result);
  }
}

/** @type {PotWindow | undefined} */
let potWindow;

export async function showPot() {
  potWindow ??= new PotWindow();
  await potWindow.render({ force: true });
}

export async function refreshPot() {
  await potWindow?.render();
}

/** A linked GM looks through the address that is known to work from this browser. */
function overlayLink() {
  const shared = game.settings.get(MODULE, "overlay");
  if (!shared || !isLinked()) return shared;
  const { pathname, hash } = new URL(shared);
  return parseLink(pastedLink()).origin + pathname + hash;
}
