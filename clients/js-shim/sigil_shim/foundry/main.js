// The module's entry: every hook that it listens to is here.

import { api } from "./api.js";
import { claimCommands } from "./chat-input.js";
import { addButtons } from "./buttons.js";
import { connect, disconnect, relayRequest, removeIfDoubled } from "./gm.js";
import { refreshPot } from "./pot-window.js";
import { hearResult } from "./send.js";
import { CHANNEL, MODULE, registerSettings } from "./settings.js";

Hooks.once("init", () => {
  Object.assign(game.modules.get(MODULE) ?? {}, { api });
  if (game.release.generation >= 13) Hooks.on("renderChatMessageHTML", addButtons);
  else Hooks.on("renderChatMessage", (message, html) => addButtons(message, html[0]));
});

// Not at `init`, which does not yet know whether this user is a GM.
Hooks.once("setup", () => registerSettings({ onNewLink: connect, onNewOverlay: refreshPot }));

Hooks.once("ready", () => {
  game.socket.on(CHANNEL, (/** @type {any} */ packet, /** @type {string} */ senderId) => {
    // Foundry's server sets the sender. Whatever a packet says about its origin is only a claim.
    const sender = game.users.get(senderId);
    if (sender && packet?.request) void relayRequest(packet.request, sender);
    if (sender?.isGM && packet?.result) hearResult(packet.result);
  });
  if (!game.user.isGM) return;
  // A tab that has lost Foundry can neither hear nor post, so it makes way for one that can.
  game.socket.on("disconnect", disconnect);
  game.socket.on("connect", connect);
  Hooks.on("createChatMessage", removeIfDoubled);
  connect();
});

Hooks.on("chatMessage", claimCommands);
