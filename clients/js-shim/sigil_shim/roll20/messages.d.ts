// What passes between a Roll20 tab and the service worker.

import type { Result } from "../core/protocol.js";

export interface Whisper {
  id: string;
  /** What follows the `!`. */
  text: string;
  /** The sender's display name, or null for the user at this browser, who is the GM. */
  from: string | null;
}

export interface Light {
  state: "online" | "connecting" | "offline" | "stopped" | "unset" | "elsewhere";
  text: string;
}

export type FromPage =
  | { type: "hello"; game: string }
  | { type: "whisper"; whisper: Whisper & { age: number } }
  | { type: "posted"; key: string }
  | { type: "light-pressed" };

export type FromWorker =
  | { type: "light"; light: Light }
  | { type: "post"; key: string; line: string }
  | { type: "answered"; result: Result };
