// The server draws and escapes everything. This script only asks for the pieces.
"use strict";
const POLL_MS = 150;
const TYPING_MS = 120;
const byId = (id) => document.getElementById(id);
const faults = {};
const latest = {};
let version = null;
let selected = null;
let rule = "";
let tree = {};
let typing;

function report(source, message) {
  faults[source] = message;
  const text = [...new Set(Object.values(faults))].filter(Boolean).join("\n");
  if (byId("error").textContent !== text) byId("error").textContent = text;
  byId("error").hidden = !text;
}

// Fills an element with the view of its name, unless a later request has overtaken this one.
async function fill(name, request) {
  const ticket = (latest[name] = {});
  try {
    const response = await fetch(`view/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    });
    const text = await response.text();
    if (latest[name] !== ticket) return false;
    report(name, response.ok ? "" : JSON.parse(text).error);
    if (response.ok) byId(name).innerHTML = text;
    return response.ok;
  } catch {
    // The next poll says that the server is gone, and draws everything again when it is back.
    version = null;
    return false;
  }
}

async function showSentences() {
  const engines = [...byId("engines").querySelectorAll(":checked")].map((box) => box.value);
  if (await fill("sentences", { text: byId("text").value.toWellFormed(), engines })) showWord();
}

function showWord() {
  document.querySelector(".selected")?.classList.remove("selected");
  const sentence = selected && document.querySelectorAll(".sentence")[selected.sentence];
  const word = sentence?.querySelectorAll(".ht-word")[selected.word];
  if (!word) {
    latest.word = selected = null;
    return byId("word").replaceChildren();
  }
  word.classList.add("selected");
  const sentences = [JSON.parse(sentence.dataset.words)];
  return fill("word", { sentences, word: selected.word, engine: byId("engine").value, rule });
}

async function showTree() {
  if (byId("tree").hidden || !(await fill("tree", tree))) return;
  for (const branch of byId("tree").querySelectorAll("details:has(.reached)")) branch.open = true;
  byId("tree").querySelector(".reached")?.scrollIntoView({ block: "nearest" });
}

function open(panel) {
  for (const name of ["word", "tree"]) {
    byId(name).hidden = name !== panel;
    byId(`show-${name}`).setAttribute("aria-pressed", name === panel);
  }
  byId("engine").hidden = panel !== "word";
  showTree();
}

async function poll() {
  try {
    const status = await (await fetch("api/status")).json();
    report("pack", status.error && `${status.error}\nThe last good pack is still in use.`);
    if (status.version !== version) {
      version = status.version;
      showSentences();
      showTree();
    }
  } catch {
    version = null;
    report("pack", "The workbench has stopped. Run hybrid-tagger serve again.");
  }
  setTimeout(poll, POLL_MS);
}

byId("text").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(showSentences, TYPING_MS);
};
byId("engines").onchange = showSentences;
byId("engine").onchange = showWord;
byId("show-word").onclick = () => open("word");
byId("show-tree").onclick = () => open("tree");
byId("sentences").onclick = ({ target }) => {
  const word = target.closest(".ht-word");
  if (!word) return;
  const sentence = word.closest(".sentence");
  selected = {
    sentence: [...document.querySelectorAll(".sentence")].indexOf(sentence),
    word: [...sentence.querySelectorAll(".ht-word")].indexOf(word),
  };
  open("word");
  showWord();
};
byId("word").onclick = ({ target }) => {
  if (!target.dataset.scheme) return;
  tree = { ...target.dataset };
  open("tree");
};
byId("word").onsubmit = async (event) => {
  event.preventDefault();
  rule = byId("rule").value.trim();
  await showWord();
  byId("ask")?.scrollIntoView({ block: "nearest" });
};
byId("tree").onchange = ({ target }) => {
  tree = { scheme: target.value };
  showTree();
};
poll();
