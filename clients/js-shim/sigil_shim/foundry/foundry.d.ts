// Tells the community's Foundry types what this module adds.

import type { Stamp } from "../core/relay.js";
import type { Action } from "../core/protocol.js";

declare global {
  interface SettingConfig {
    [link: `sigil-casino.link-${string}`]: string;
    "sigil-casino.wealthPath": string;
    "sigil-casino.quiet": boolean;
    "sigil-casino.overlay": string;
    "sigil-casino.macrosMade": boolean;
  }

  interface FlagConfig {
    ChatMessage: { "sigil-casino": { card: Stamp & { actions: Action[] } } };
  }

  /** The community's ChatLog is a stub. These two are from Foundry's API documentation. */
  type ChatLogMethods = foundry.applications.sidebar.tabs.ChatLog.Any & {
    processMessage(
      message: string,
      options: { speaker: ChatMessage.SpeakerData },
    ): Promise<unknown>;
    postOne(message: ChatMessage.Implementation, options: { notify: boolean }): Promise<void>;
  };

  interface AssumeHookRan {
    ready: never;
  }
}
