export const MODULE = "sigil-casino";
export const CHANNEL = `module.${MODULE}`;

/** Client settings stay in one browser, but every world on a Foundry server shares them. */
const linkKey = () => /** @type {const} */ (`link-${game.world.id}`);

/** @param {{ onNewLink: () => void, onNewOverlay: () => void }} listeners */
export function registerSettings({ onNewLink, onNewOverlay }) {
  if (game.user.isGM) {
    game.settings.register(MODULE, linkKey(), {
      name: "GM link",
      hint: "Paste the GM link that the casino printed. It is a secret, and stays in this browser.",
      scope: "client",
      config: true,
      type: String,
      default: "",
      onChange: onNewLink,
    });
    // Foundry tells only the tab that saved a client setting.
    addEventListener("storage", ({ key }) => key === `${MODULE}.${linkKey()}` && onNewLink());
  }
  game.settings.register(MODULE, "wealthPath", {
    name: "Wealth data path",
    hint: "Where an actor keeps its Wealth level. It is read once, at the actor's first bet.",
    scope: "world",
    config: true,
    type: String,
    default: "system.attributes.wealth.value",
  });
  game.settings.register(MODULE, "quiet", {
    name: "Quiet mode",
    hint: "Keep bets off the chat, and post only results.",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  const hidden = /** @type {const} */ ({ scope: "world", config: false });
  game.settings.register(MODULE, "overlay", {
    ...hidden,
    type: String,
    default: "",
    onChange: onNewOverlay,
  });
  game.settings.register(MODULE, "macrosMade", { ...hidden, type: Boolean, default: false });
}

export function pastedLink() {
  return game.settings.get(MODULE, linkKey()).trim();
}

/** @param {string} href */
export function saveLink(href) {
  return game.settings.set(MODULE, linkKey(), href);
}
