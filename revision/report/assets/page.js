// The case browser. A corpus's text only ever reaches the page as text nodes.
"use strict";
const { documents, cases } = JSON.parse(document.getElementById("data").textContent);
const sources = new Map(documents.map((each) => [each.id, each]));
const [filters, list, view] = ["filters", "list", "case"].map((id) => document.getElementById(id));
const BATCH = 200;
const VERDICTS = { w: "whole", t: "truncated", m: "missing" };
const FACETS = {
  outcome: (c) => (c.gate.length ? [c.outcome, "differs from the baseline"] : [c.outcome]),
  condition: (c) => [c.condition],
  rule: (c) => c.edits.map(([rule]) => rule),
  topic: (c) => [c.topic],
  participant: (c) => [c.participant],
};

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Each character is a cell that knows its place in the source. Offsets count code points, as Python's do.
function cellsOf(c, source) {
  const letters = Array.from(source.text);
  const drafted = new Set();
  for (const [start, end] of c.draft) for (let at = start; at < end; at++) drafted.add(at);
  const revised = Array.from(c.revised, (letter) => ({ letter }));
  for (const [start, end, from, rule] of c.origins) {
    for (let i = start; i < end; i++) {
      const at = from === null ? undefined : from + i - start;
      const added = from === null ? rule !== null : rule !== null || !drafted.has(at);
      Object.assign(revised[i], { at, tag: added ? "ins" : undefined, why: added ? (rule ?? "a chosen sentence") : "" });
    }
  }
  const kept = new Set(revised.map((cell) => cell.at));
  const cutBy = (at) => c.edits.find(([, removed]) => removed.some(([start, end]) => start <= at && at < end))?.[0];
  const draft = c.draft.flatMap(([start, end]) => [
    ...letters.slice(start, end).map((letter, i) => {
      const at = start + i;
      const gone = !kept.has(at) && (letter.trim() || !(kept.has(at - 1) || kept.has(at + 1)));
      return gone ? { letter, at, tag: "del", why: cutBy(at) ?? "left out" } : { letter, at };
    }),
    { letter: " " },
  ]);
  return { letters, draft, revised, source: letters.map((letter, at) => ({ letter, at, drafted: drafted.has(at) })) };
}

function marked(cells, source, className) {
  const inside = new Set();
  const opens = new Map();
  for (const [start, end, question] of source.passages) {
    for (let at = start; at < end; at++) inside.add(at);
    opens.set(start, [...(opens.get(start) ?? []), question]);
  }
  const pane = element("div", { className: `text ${className}` });
  let last = "";
  for (const cell of cells) {
    const classes = [inside.has(cell.at) && "key", cell.drafted && "drafted"].filter(Boolean).join(" ");
    const look = `${cell.tag} ${classes} ${cell.why}`;
    for (const question of opens.get(cell.at) ?? []) {
      pane.append(element("sup", { title: source.questions[question] ?? "" }, question));
    }
    if (look !== last || opens.has(cell.at)) {
      pane.append(element(cell.tag ?? "span", { className: classes, title: cell.why ?? "" }, ""));
    }
    pane.lastChild.firstChild.appendData(cell.letter);
    last = look;
  }
  return pane;
}

function passages(c, source, letters) {
  const stages = c.draft.length ? { draft: c.before, revision: c.after } : { summary: c.after };
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const verdict = (code) => element("span", { className: VERDICTS[code] }, VERDICTS[code]);
  const rows = source.passages.map(([start, end, question], at) =>
    row("td", [
      `${question}: ${source.questions[question] ?? ""}`,
      letters.slice(start, end).join(""),
      ...Object.values(stages).map((scores) => verdict(scores.verdicts[at])),
    ]),
  );
  return element("table", {}, row("th", ["question", "passage", ...Object.keys(stages)]), ...rows);
}

function show(c, button) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "true");
  const source = sources.get(c.document);
  const cells = cellsOf(c, source);
  const heading = (name, s) =>
    element("h4", {}, `${name} `, element("small", {}, `V7 ${s.v7}, nV7 ${s.nv7}, ${s.length} characters`));
  const rules = FACETS.rule(c);
  const texts = c.draft.length
    ? [
        heading("Draft", c.before), marked(cells.draft, source, "draft"),
        heading("Revision", c.after), marked(cells.revised, source, "revised"),
        element("p", { className: "legend" }, rules.length ? `Rules: ${rules.join(", ")}` : "No rule made an edit."),
      ]
    : [heading("Summary", c.after), marked(cells.revised, source, "revised")];
  view.replaceChildren(
    element("h3", {}, source.title || source.id, " ", element("small", {}, [c.topic, c.document, c.participant, c.condition].join("/"))),
    element("p", { className: "legend" },
      element("ins", {}, "inserted"), element("del", {}, "deleted"),
      element("span", { className: "key" }, "key passage"), element("span", { className: "drafted" }, "in the draft")),
    ...c.gate.map((problem) => element("p", { className: "problem" }, problem)),
    element("div", { className: "panes" },
      element("div", {}, element("h4", {}, "Source"), marked(cells.source, source, "source")),
      element("div", {}, ...texts)),
    passages(c, source, cells.letters),
  );
}

// A batch at a time, so that thousands of cases cost no more than a few.
function extend(found, from) {
  for (const c of found.slice(from, from + BATCH)) {
    const button = element("button", { onclick: () => show(c, button) },
      `${c.document} ${c.participant} ${c.condition}`, element("b", { className: c.outcome }, c.outcome));
    list.append(button);
  }
  if (from + BATCH < found.length) {
    const more = element("button", { id: "more", onclick: () => (more.remove(), extend(found, from + BATCH)) }, "Show more");
    list.append(more);
  }
}

function filter() {
  const wanted = (name) => filters.elements[name].value;
  const found = cases.filter((c) =>
    c.document.toLowerCase().includes(wanted("document").toLowerCase()) &&
    Object.entries(FACETS).every(([name, values]) => !wanted(name) || values(c).includes(wanted(name))));
  document.getElementById("count").textContent = `${found.length} of ${cases.length} cases`;
  list.replaceChildren();
  view.replaceChildren();
  extend(found, 0);
  list.firstChild?.click();
}

for (const [name, values] of Object.entries(FACETS)) {
  const options = [...new Set(cases.flatMap(values))].sort().map((value) => new Option(value, value));
  filters.append(element("label", {}, name, element("select", { name }, new Option("any", ""), ...options)));
}
filters.append(element("label", {}, "document", element("input", { name: "document", type: "search" })));
filters.oninput = filter;
filters.onsubmit = (event) => event.preventDefault();
document.querySelector(".gate").open = Boolean(document.querySelector(".gate.failed"));
filter();
