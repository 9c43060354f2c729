// The page of a stand-in Roll20. `sendChat` and `loadGame` are calls into game.py.

const EXPANDED = /\[\[.*?\]\]|[@%]\{.*?\}|(?<=^|\s)#\S+/g;
const log = document.querySelector("#textchat .content");
const input = document.querySelector("#textchat-input textarea");
const speaker = document.querySelector("#speakingas");
const { me, title, history } = await window.loadGame();

function send(text) {
  for (const line of text.split(/[\r\n]/)) {
    // Rolls, attributes, abilities and macros run, and queries are asked, as a line is sent.
    const expanded = line
      .replace(EXPANDED, "EXPANDED")
      .replace(/\?\{([^|}]*)\|?(.*?)\}/g, (_, question, usual) => prompt(question, usual));
    // A line that starts with ! goes to Mods alone.
    if (expanded.trim() && !expanded.startsWith("!")) {
      window.sendChat(expanded, speaker.selectedIndex ? speaker.selectedOptions[0].text : me);
    }
  }
}

/** Markdown and HTML are live, and entities are decoded last. */
function format(text) {
  return text
    .replace(/\[([^\]]*)\]\(([^)]*)\)/g, '<a href="$2">$1</a>')
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>");
}

function render(text) {
  if (!text.startsWith("&{template:default}")) return format(text);
  const fields = [...text.matchAll(/\{\{(.*?)=(.*?)\}\}/g)].map(([, ...pair]) => pair);
  const { name, ...rest } = Object.fromEntries(fields);
  const rows = Object.entries(rest).map(([key, value]) => {
    return `<tr><td>${format(key)}</td><td>${format(value)}</td></tr>`;
  });
  const table = `<table><caption>${format(name)}</caption>${rows.join("")}</table>`;
  return `<div class="sheet-rolltemplate-default">${table}</div>`;
}

function add({ id, text }, kind, by) {
  const message = document.createElement("div");
  message.className = `message ${kind}`;
  message.dataset.messageid = id;
  message.innerHTML = `<span class="tstamp" hidden>9:05PM</span><span class="by"></span> ${render(text)}`;
  message.querySelector(".by").textContent = by;
  log.append(message);
}

/** A whisper to oneself shows twice, under one id. */
window.showMessage = (message) => {
  const { to, who, sender } = message;
  if (!to) return add(message, "general", `${who}:`);
  if (to === me || (to === "GM" && me.endsWith("(GM)"))) {
    add(message, "private whisper", `(From ${who}):`);
  }
  if (sender === me) add(message, "private whisper", `(To ${to}):`);
};

document.title = `${title} | Roll20`;
document.querySelector("#chatSendBtn").onclick = () => {
  send(input.value);
  input.value = "";
};
log.onclick = (event) => {
  event.preventDefault();
  const target = event.target.closest("a")?.getAttribute("href");
  if (target) send(target);
};

// Late, so that an extension is already watching when the old messages come.
window.replay = () => history.forEach(window.showMessage);
document.body.dataset.ready = "";
