// The browser half of a stand-in Foundry: its globals, and the order in which a module starts.

import { ChatMessage, Die, Roll, addMessage, chat } from "./chat.js";
import { Hooks, handle, request, send, startListening, userId, world } from "./link.js";
import { ApplicationV2, DialogV2, notifications } from "./windows.js";

const FOLDER = "/modules/sigil-casino";
const manifest = await (await fetch(`${FOLDER}/module.json`)).json();

class Collection extends Map {
  static of = (items) => new Collection(items.map((item) => [item.id, item]));
  get contents() {
    return [...this.values()];
  }
  filter(test) {
    return this.contents.filter(test);
  }
}

const users = world.users.map((user) => ({
  ...user,
  isSelf: user.id === userId,
  get active() {
    return world.active.includes(user.id);
  },
}));

const actors = world.actors.map((actor) => ({
  ...actor,
  hasPlayerOwner: actor.owners.length > 0,
  testUserPermission: (user) => user.isGM || actor.owners.includes(user.id),
  get isOwner() {
    return this.testUserPermission(game.user);
  },
}));

/** Client settings live in the browser's storage. World settings reach every browser. */
const settings = {
  registered: new Map(),
  register: (scope, name, config) => settings.registered.set(`${scope}.${name}`, config),
  get(scope, name) {
    const key = `${scope}.${name}`;
    const config = settings.registered.get(key);
    const local = config.scope === "client";
    return (local ? JSON.parse(localStorage.getItem(key)) : world.settings[key]) ?? config.default;
  },
  async set(scope, name, value) {
    const key = `${scope}.${name}`;
    const config = settings.registered.get(key);
    if (config.scope !== "client") return request({ op: "setting", key, value });
    localStorage.setItem(key, JSON.stringify(value));
    config.onChange?.(value);
  },
};

const socket = {
  on: (channel, listener) => Hooks.on(`socket ${channel}`, listener),
  emit(channel, data, options) {
    if (manifest.socket) send({ op: "emit", channel, data, ...options });
  },
};

const macros = world.documents.Macro;
const create = (kind) => (data) => request({ op: "create", kind, data });

Object.assign(globalThis, {
  ChatMessage,
  Hooks,
  Roll,
  CONST: { DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } },
  Folder: { create: create("Folder") },
  Macro: { createDocuments: (all) => Promise.all(all.map(create("Macro"))) },
  ui: { chat, notifications },
  foundry: {
    applications: { api: { ApplicationV2, DialogV2 } },
    dice: { terms: { Die } },
    utils: {
      getProperty: (object, path) => path.split(".").reduce((inner, key) => inner?.[key], object),
      randomID: () => crypto.randomUUID().slice(-12),
    },
  },
  game: {
    release: { generation: world.generation },
    world: { id: "test-world" },
    modules: Collection.of([{ id: manifest.id }]),
    settings,
    socket,
  },
  /** What a click on the hotbar does. */
  runMacro(name) {
    const { type, command, ownership } = macros.find((macro) => macro.name === name);
    if (!game.user.isGM && ownership.default < 1) throw new Error("No permission.");
    void (type === "chat" ? chat.processMessage(command) : new Function(command)());
  },
});

handle("active", ({ active }) => (world.active = active));
handle("setting", ({ key, value }) => {
  world.settings[key] = value;
  settings.registered.get(key).onChange?.(value);
});
handle("emit", ({ channel, data, sender }) => Hooks.callAll(`socket ${channel}`, data, sender));
handle("create", ({ kind, document }) => {
  if (kind === "Macro") macros.push(document);
  if (kind === "ChatMessage") Hooks.callAll("createChatMessage", addMessage(document));
  return { id: document._id };
});

for (const style of manifest.styles) {
  document.head.insertAdjacentHTML("beforeend", `<link rel=stylesheet href=${FOLDER}/${style}>`);
}
for (const script of manifest.esmodules) await import(`${FOLDER}/${script}`);

Hooks.callAll("init");
game.users = Collection.of(users);
game.user = game.users.get(userId);
game.actors = Collection.of(actors);
game.messages = new Collection();
Hooks.callAll("setup");
world.documents.ChatMessage.forEach(addMessage);
Hooks.callAll("ready");
startListening(() => Hooks.callAll("socket disconnect"));
document.body.dataset.ready = "";
