import { MODULE } from "./settings.js";

const API = `game.modules.get("${MODULE}").api`;

const FOR_EVERYONE = {
  "Place a bet": `${API}.bet();`,
  "Bet 5 on red": "/bet 5 red",
  "Bet 5 on black": "/bet 5 black",
  Rebet: "/casino rebet",
  "Take bets back": "/casino unbet",
  Draw: "/casino draw",
  Stand: "/casino stand",
  Balance: "/casino balance",
  "Wealth check": "/casino check",
  "Show the pot": `${API}.showPot();`,
};
const FOR_THE_GM = {
  "Open roulette": "/casino open roulette",
  Spin: "/casino spin",
  Deal: "/casino deal",
};

/** Fills a folder in the Macro Directory. What the GM then changes or deletes stays that way. */
export async function makeMacrosOnce() {
  if (game.settings.get(MODULE, "macrosMade")) return;
  await game.settings.set(MODULE, "macrosMade", true);
  const folder = await Folder.create({ name: "Sigil Casino", type: "Macro" });
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  await Macro.createDocuments(
    Object.entries({ ...FOR_EVERYONE, ...FOR_THE_GM }).map(([name, command]) => ({
      name,
      command,
      type: command.startsWith("/") ? "chat" : "script",
      img: name in FOR_THE_GM ? "icons/svg/dice-target.svg" : "icons/svg/coins.svg",
      folder: folder?.id,
      ownership: { default: name in FOR_THE_GM ? NONE : OBSERVER },
    })),
  );
}
