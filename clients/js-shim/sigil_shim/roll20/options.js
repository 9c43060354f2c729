import { diagnose, parseGmLink } from "../core/hosts.js";
import { Casino, LinkError } from "../core/index.js";
import { MACROS } from "./macros.js";
import { loadSettings, saveSettings } from "./settings.js";

const linkBox = /** @type {HTMLInputElement} */ (document.getElementById("link"));
const quietBox = /** @type {HTMLInputElement} */ (document.getElementById("quiet"));
const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));

/** @type {Casino | undefined} */
let trial;

for (const [group, macros] of Object.entries(MACROS)) {
  const table = /** @type {HTMLTableElement} */ (document.getElementById(group));
  for (const [name, text] of Object.entries(macros)) addMacro(table, name, text);
}

linkBox.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  void saveLink(linkBox.value.trim());
});
quietBox.addEventListener("change", () => saveSettings({ quiet: quietBox.checked }));
// The worker saves the link too, when a command replaces it.
chrome.storage.local.onChanged.addListener(({ link }) => {
  if (typeof link?.newValue !== "string" || link.newValue === linkBox.value) return;
  linkBox.value = link.newValue;
  tryLink(link.newValue);
});

const saved = await loadSettings();
linkBox.value = saved.link;
quietBox.checked = saved.quiet;
tryLink(saved.link);

/** @param {string} pasted */
async function saveLink(pasted) {
  try {
    linkBox.value = pasted && parseGmLink(pasted).href;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    trial?.close();
    return showStatus("stopped", `Not saved. ${error.message}`);
  }
  await saveSettings({ link: linkBox.value });
  tryLink(linkBox.value);
}

/**
 * Connects as the Roll20 tab will, so that the GM learns here whether the link works.
 * @param {string} href
 */
function tryLink(href) {
  trial?.close();
  if (!href) return showStatus("unset", "No link is saved.");
  const link = parseGmLink(href);
  const casino = (trial = new Casino(link));
  showStatus(casino.status.state, casino.status.text);
  casino.on("status", async (status) => {
    if (status.code === "closed") return;
    const campaign = casino.welcome?.campaign;
    const connected = `Connected to “${campaign}”. Now open or reload your Roll20 game.`;
    const text = status.state === "online" ? connected : await diagnose(link, status);
    if (casino.status === status) showStatus(status.state, text);
  });
}

/**
 * @param {string} state
 * @param {string} text
 */
function showStatus(state, text) {
  statusLine.dataset.state = state;
  statusLine.textContent = text;
}

/**
 * @param {HTMLTableElement} table
 * @param {string} name
 * @param {string} text
 */
function addMacro(table, name, text) {
  const copy = Object.assign(document.createElement("button"), {
    textContent: "Copy",
    ariaLabel: `Copy ${name}`,
  });
  copy.addEventListener("click", async () => {
    await navigator.clipboard.writeText(text);
    copy.textContent = "Copied";
  });
  copy.addEventListener("blur", () => (copy.textContent = "Copy"));
  const row = table.insertRow();
  row.append(Object.assign(document.createElement("th"), { scope: "row", textContent: name }));
  row.insertCell().append(Object.assign(document.createElement("code"), { textContent: text }));
  row.insertCell().append(copy);
}
