"use strict";
const PAGE = 50;
const filters = document.getElementById("filters");
const more = document.getElementById("more");
const rows = [...document.querySelectorAll("#concordance tbody tr")].map((row) => ({
  row,
  text: [...row.cells].slice(0, 3).map((cell) => cell.textContent).join(" ").normalize(),
  tags: Object.fromEntries([...row.querySelectorAll(".tag")].map(
    (cell, at) => [filters.querySelectorAll(".of-tag")[at].name, cell.textContent])),
}));

function fits({ row, text, tags }, { search, scheme, verdict, ...wanted }) {
  const [engine, outcome] = (verdict || "").split(" ");
  return text.includes(search.trim().normalize())
    && (!scheme || row.dataset.scheme === scheme)
    && (!verdict || (tags[engine] === tags.gold) === (outcome === "right"))
    && Object.entries(wanted).every(([name, tag]) => !tag || tags[name] === tag);
}

function show(limit) {
  const wanted = Object.fromEntries(new FormData(filters));
  let found = 0;
  for (const each of rows) each.row.hidden = !(fits(each, wanted) && ++found <= limit);
  document.getElementById("found").textContent =
    `${found.toLocaleString("en")} of ${rows.length.toLocaleString("en")} fit the filters.`;
  more.hidden = found <= limit;
  more.onclick = () => show(limit * 4);
}

filters.addEventListener("input", () => show(PAGE));
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("reset", () => setTimeout(show, 0, PAGE));
show(PAGE);

const tabs = [...document.querySelectorAll(".tabs button")];
const matrices = [...document.querySelectorAll(".matrix")];
for (const [at, matrix] of matrices.entries()) {
  tabs[at].onclick = () => {
    for (const tab of tabs) tab.setAttribute("aria-pressed", tab === tabs[at]);
    for (const other of matrices) other.hidden = other !== matrix;
  };
  matrix.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    filters.reset();
    filters.elements[matrix.dataset.rows].value = target.dataset.row;
    filters.elements[matrix.dataset.columns].value = target.dataset.column;
    filters.scrollIntoView({ behavior: "smooth" });
  };
}
