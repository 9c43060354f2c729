// Chat messages, the chat log and its input, and dice.

import { Hooks, handle, request, send, userId, world } from "./link.js";

const ENRICHED = /\[\[.+?\]\]|@\w+\[.+?\]|https?:\/\/\S+/g;
const log = document.getElementById("chat-log");

export class Die {
  constructor({ number, faces, results = [] }) {
    Object.assign(this, { number, faces, results, evaluated: results.length > 0 });
  }
}

/** It has no `evaluate`: the module must never roll. */
export class Roll {
  static fromTerms(terms) {
    return Object.assign(new Roll(), { terms, evaluated: terms.every((term) => term.evaluated) });
  }
}

export class ChatMessage {
  static implementation = ChatMessage;

  constructor({ _id, author, content, speaker = {}, whisper = [], flags = {} }) {
    Object.assign(this, { id: _id, content, speaker, whisper, flags });
    this.author = game.users.get(author);
  }

  static create(data) {
    if (data.rolls?.some((roll) => !(roll instanceof Roll && roll.evaluated))) {
      throw new Error("A message takes only evaluated rolls.");
    }
    return request({ op: "create", kind: "ChatMessage", data });
  }

  /** The selected token's actor, or else the user's character. */
  static getSpeaker() {
    return { actor: globalThis.selectedActor ?? game.user.character ?? null };
  }

  getFlag(scope, key) {
    return this.flags[scope]?.[key];
  }

  async delete() {
    send({ op: "delete", id: this.id });
  }
}

export const chat = {
  async processMessage(message, { speaker = ChatMessage.getSpeaker() } = {}) {
    if (!Hooks.call("chatMessage", chat, message.trim(), { user: userId, speaker })) return;
    const word = /^(?:<p>)?\/(\w+)/.exec(message)?.[1];
    if (word && !["r", "roll", "w", "m", "gm"].includes(word)) {
      return ui.notifications.error(`/${word} is not a valid chat message command.`);
    }
    await ChatMessage.create({ content: message, speaker });
  },

  async postOne(message) {
    if (message.whisper.length > 0 && !message.whisper.includes(userId)) return;
    const item = document.createElement("li");
    item.className = `chat-message ${message.whisper.length > 0 ? "whisper" : "public"}`;
    item.dataset.messageId = message.id;
    item.innerHTML = `<header></header><div class="message-content">${message.content}</div>`;
    item.firstChild.textContent = message.speaker.alias ?? message.author.name;
    enrich(item);
    if (world.generation >= 13) Hooks.callAll("renderChatMessageHTML", message, item);
    else Hooks.callAll("renderChatMessage", message, { 0: item, length: 1 });
    log.append(item);
  },
};

/** Turns inline rolls, document links and addresses into links, in each decoded text node. */
function enrich(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data }) => data.search(ENRICHED) >= 0)) {
    node.replaceWith(Object.assign(document.createElement("a"), { textContent: "enriched" }));
  }
}

export function addMessage(data) {
  const message = new ChatMessage(data);
  game.messages.set(message.id, message);
  void chat.postOne(message);
  return message;
}

handle("delete", ({ id }) => {
  game.messages.delete(id);
  log.querySelector(`[data-message-id="${id}"]`)?.remove();
});

document.getElementById("chat-message").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const typed = event.target.value;
  event.target.value = "";
  void chat.processMessage(world.generation >= 14 ? asRichText(typed) : typed);
});

function asRichText(typed) {
  const paragraph = document.createElement("p");
  paragraph.innerText = typed.replace(/ (?= |$)/g, "\u00a0");
  return paragraph.outerHTML;
}
