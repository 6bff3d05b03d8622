"use strict";
// Draws the report from the data that page_data.cpp describes. The address holds all state: every control writes it,
// and everything on the page is drawn from it.

const byId = id => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const pooled = position => data.pool[position];

// From the weightiest on. A cell shows the first that one of its routes has.
const STATUSES = {
  wrong: { mark: "✗✗", text: "computes wrongly" },
  known: { mark: "✗", text: "known failure" },
  crashed: { mark: "‼", text: "a tool crashes" },
  fails: { mark: "≠", text: "other code than expected" },
  stale: { mark: "?", text: "stale evidence", unknown: true },
  doubted: { mark: "✓?", text: "wrong on another target, and not run here", unknown: true },
  refused: { mark: "–", text: "refused" },
  ran: { mark: "✓✓", text: "right on a GPU", works: true },
  compiles: { mark: "✓", text: "compiles", works: true },
  asm: { mark: "asm", text: "only the asm was tried, not the intrinsic", works: true },
  untried: { mark: "·", text: "not tried", unknown: true },
};
const WEIGHTS = Object.keys(STATUSES);
const CONTROLS = ["q", "family", "target", "route", "status", "has", "lacks"];
const ROWS_AT_ONCE = 24;
const FINDINGS_AT_ONCE = 12;

// Users' text only ever becomes a text node.
function add(parent, tag, text = "", className = "") {
  const element = document.createElement(tag);
  if (text) element.textContent = text;
  if (className) element.className = className;
  return parent.appendChild(element);
}

function addFacts(parent, pairs) {
  const list = add(parent, "dl");
  for (const [name, value] of pairs) {
    if (!value) continue;
    add(list, "dt", name);
    add(list, "dd", value);
  }
  return list;
}

// ---- The address

let state = {};
let typing = false;

const addressOf = values => "#" + new URLSearchParams(Object.entries(values).filter(([, value]) => value));

function readAddress() {
  const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const before = state;
  state = { view: given.view === "findings" ? "findings" : "", probe: given.probe ?? "", on: given.on ?? "" };
  for (const id of CONTROLS) {
    if (id === "lacks") offerOpposites(state.has);
    // A select takes no value that it does not offer.
    if (byId(id).value !== (given[id] ?? "")) byId(id).value = given[id] ?? "";
    if (byId(id).selectedIndex < 0) byId(id).value = "";
    state[id] = byId(id).value;
  }
  if (["view", ...CONTROLS].some(key => state[key] !== before[key])) drawView();
  if (state.probe !== before.probe || state.on !== before.on) drawPanel(before);
}

// One search is one step of history, however many keys it took.
function go(changes, isTyping = false) {
  history[isTyping && typing ? "replaceState" : "pushState"](null, "", addressOf({ ...state, ...changes }));
  typing = isTyping;
  readAddress();
}

// ---- Questions

const routesOf = probe => Object.keys(probe.routes).filter(route => !state.route || route === state.route);
const cellOf = (probe, route, column) => pooled(pooled(probe.routes[route].row)[column]);
const statusOf = (probe, route, column) => route in probe.routes ? cellOf(probe, route, column).status : "untried";

// True, false, or undefined if nothing is known.
function works(statuses) {
  if (statuses.some(status => STATUSES[status].works)) return true;
  return statuses.some(status => !STATUSES[status].unknown) ? false : undefined;
}

const chosenColumns = () => state.target ? [data.targets.indexOf(state.target)] : [...data.targets.keys()];

// "lacks" if the second side is known to lack what the first has, and "unknown" if it was not tried there.
function compare(probe, columns) {
  const onTarget = name => works(routesOf(probe).map(route => statusOf(probe, route, data.targets.indexOf(name))));
  const onRoute = (route, column) => works([statusOf(probe, route, column)]);
  const pairs = data.targets.includes(state.has) ? [[onTarget(state.has), onTarget(state.lacks)]]
    : columns.map(column => [onRoute(state.has, column), onRoute(state.lacks, column)]);
  const seconds = pairs.filter(([first]) => first).map(([, second]) => second);
  if (seconds.includes(false)) return "lacks";
  return seconds.length > 0 && !seconds.includes(true) ? "unknown" : "has";
}

const hasWords = words => item => words.every(word => item.text.includes(word));

function readingsOfCall(callee) {
  // An overloaded intrinsic may be probed at other types.
  const names = [callee.replace(/\.(p\d+)[a-z]\w*/g, ".$1")];
  const suffix = /\.(p\d+|v?\d*[ibf]f?\d+)$/;
  while (suffix.test(names.at(-1))) names.push(names.at(-1).replace(suffix, ""));
  return names.map(name => ({ fits: hasWords([name]), shown: name }));
}

function readingsOfIr(line) {
  const flags = /^(fast|nnan|ninf|nsz|arcp|contract|afn|reassoc|nsw|nuw|exact|volatile|weak|align|ptr)$/;
  const words = line.split(/[\s,]+/).filter(word => /^[a-z]\w*$/.test(word) && !flags.test(word));
  const start = `= ${words[0]} `;
  return [{ fits: hasWords([start, ...words.slice(1).map(word => " " + word)]), shown: words.join(" ") },
          { fits: hasWords([start]), shown: `any ${words[0]}` }];
}

// Only what a probe is about counts, and not the other instructions in its code.
function readingsOfPtx(opcode, line) {
  const hasOpcode = fits => item => item.opcodes.some(fits);
  // Modifiers may come in any order, but types may not.
  const isType = part => /^([bsuf]|bf|tf|u?e)\d/.test(part);
  const normal = name => [...name.split(".").filter(part => !isType(part)).sort(), ...name.split(".").filter(isType)].join(".");
  const [mnemonic] = opcode.split(".");
  const special = line.match(/%[a-z_]{3,}[\w.]*/)?.[0];
  const same = normal(opcode);
  return [...(special ? [{ fits: hasWords([special]), shown: special }] : []),
          { fits: hasOpcode(one => one.startsWith(mnemonic) && normal(one) === same), shown: opcode },
          { fits: hasOpcode(one => one.split(".")[0] === mnemonic), shown: `any ${mnemonic}, since no probe has ${opcode}` }];
}

// The ways to read a query, from the most exact on. One that is not the query itself says what it looks for.
function readingsOf(query) {
  const text = query.toLowerCase().trim();
  const plain = { fits: hasWords(text.split(/\s+/)) };
  const callee = text.match(/llvm\.[\w.]+|__nv_\w+/)?.[0];
  if (callee) return [plain, ...readingsOfCall(callee)];
  const assigned = text.match(/^%\S+ = ([a-z].*)/)?.[1];
  if (assigned) return readingsOfIr(assigned);
  const opcode = text.replace(/^(\{\s*)?([\w$]+:\s+)?(@!?\S+\s+)?/, "").match(/^[a-z][\w.:]*(?=\s+[-%$\w{[]|\s*;)/)?.[0];
  return opcode && /[%$;,]/.test(text) ? readingsOfPtx(opcode, text) : [plain];
}

function search(items) {
  for (const { fits, shown } of readingsOf(state.q)) {
    const found = items.filter(fits);
    if (found.length > 0) return { found, shown };
  }
  return { found: [] };
}

function matchingProbes() {
  const columns = chosenColumns();
  const fits = status => state.status ? status === state.status : status !== "untried";
  const narrows = state.target || state.route || state.status;
  const { found, shown } = search(data.probes);
  let probes = found.filter(probe => (!state.family || probe.family === state.family) &&
    (!narrows || routesOf(probe).some(route => columns.some(column => fits(statusOf(probe, route, column))))));
  let words = `of ${data.probes.length.toLocaleString("en")} probes`;
  if (shown) words += ` match ${shown}`;
  if (state.has && state.lacks) {
    const groups = Object.groupBy(probes, probe => compare(probe, columns));
    probes = groups.lacks ?? [];
    words += ` work on ${state.has} and not on ${state.lacks}`;
    if (groups.unknown) words += `; ${groups.unknown.length.toLocaleString("en")} more were not tried on ${state.lacks}`;
  }
  return { items: probes, words };
}

// A wrong result is seen on one target, and its family may mark others too.
function targetsOf(finding, one) {
  if (finding.kind !== "wrong result") return pooled(one.targets);
  const isMarked = column => one.routes.some(route => /known|wrong/.test(statusOf(probeByKey.get(one.probe), route, column)));
  return data.targets.filter((_, column) => isMarked(column));
}

function matchingFindings() {
  const fits = finding => finding.cases.some(one => (!state.family || one.probe.startsWith(state.family + "/")) &&
    (!state.target || targetsOf(finding, one).includes(state.target)) && (!state.route || one.routes.includes(state.route)));
  const { found, shown } = search(data.findings);
  return { items: found.filter(fits), words: `of ${data.findings.length} findings${shown ? " match " + shown : ""}` };
}

// ---- The matrix and the findings

let matches = [];
let drawn = 0;
let columns = [];

// What was asked for comes first, so that it is on the screen.
function shownColumns() {
  const first = [...new Set([state.has, state.lacks, state.target])].map(name => data.targets.indexOf(name)).filter(column => column >= 0);
  return { first, all: [...first, ...[...data.targets.keys()].filter(column => !first.includes(column))] };
}

function addCell(row, probe, routes, column) {
  const statuses = routes.map(route => statusOf(probe, route, column));
  const status = WEIGHTS.find(one => statuses.includes(one)) ?? "untried";
  const named = statuses.every(one => one === status) ? "" : " " + routes[statuses.indexOf(status)];
  const cell = add(row, "td", STATUSES[status].mark + named, status);
  const spoken = routes.map((route, i) => `${route} route: ${STATUSES[statuses[i]].text}`).join("; ");
  cell.ariaLabel = `${probe.name} on ${data.targets[column]}, ${spoken}`;
}

function addRow(probe, before) {
  if (probe.family !== before?.family) {
    const band = add(add(byId("rows"), "tr", "", "family"), "td");
    band.colSpan = columns.length + 1;
    const heading = add(band, "div");
    add(heading, "strong", probe.family);
    add(heading, "span", " " + data.families[probe.family].summary, "dim");
  }
  const row = add(byId("rows"), "tr", "", "probe");
  row.dataset.probe = probe.key;
  add(row, "th", probe.name).scope = "row";
  const routes = routesOf(probe);
  for (const column of columns) addCell(row, probe, routes, column);
  if (!before) row.cells[1].tabIndex = 0;
}

function addFinding(finding) {
  const most = 40;
  const card = add(byId("findings"), "article");
  const heading = add(card, "h2");
  add(heading, "span", finding.kind, `key ${{ "wrong result": "wrong", "known failure": "known" }[finding.kind] ?? "refused"}`);
  heading.append(finding.cause);
  const [first] = finding.cases;
  const targets = new Set(finding.cases.flatMap(one => targetsOf(finding, one)));
  const list = addFacts(card, [
    ["Releases", finding.releases.join("\n") || `Seen with ${data.releases}. Its family names no others.`],
    ["Targets", data.targets.filter(target => targets.has(target)).join(" ")],
    ["Example", finding.example === finding.cause ? "" : `${first.probe}: ${finding.example}`],
    ["Reproducer", finding.reproducer]]);
  add(list, "dt", finding.cases.length === 1 ? "Probe" : `${finding.cases.length} probes`);
  const links = add(list, "dd");
  for (const one of finding.cases.slice(0, most)) {
    add(links, "a", one.probe).href = addressOf({ ...state, probe: one.probe, on: pooled(one.targets).at(-1) });
    links.append(" ");
  }
  if (finding.cases.length > most) links.append(`and ${finding.cases.length - most} more`);
}

function drawMore() {
  const end = Math.min(matches.length, drawn + (state.view ? FINDINGS_AT_ONCE : ROWS_AT_ONCE));
  for (; drawn < end; ++drawn) (state.view ? addFinding : addRow)(matches[drawn], matches[drawn - 1]);
  byId("more").textContent = matches.length === 0 ? "Nothing matches." : "";
  // The observer speaks again only if it starts anew.
  endWatcher.disconnect();
  if (drawn < matches.length) endWatcher.observe(byId("more"));
}

const endWatcher = new IntersectionObserver(entries => { if (entries.at(-1).isIntersecting) drawMore(); },
  { root: document.querySelector("main"), rootMargin: "300px" });

function drawView() {
  const { items, words } = state.view ? matchingFindings() : matchingProbes();
  matches = items;
  drawn = 0;
  byId("count").textContent = `${matches.length.toLocaleString("en")} ${words}.`;
  byId("show-probes").ariaPressed = String(!state.view);
  byId("show-findings").ariaPressed = String(Boolean(state.view));
  byId("findings").hidden = !state.view;
  for (const id of ["matrix", "legend", "status", "compare"]) byId(id).hidden = Boolean(state.view);
  const { first, all } = shownColumns();
  columns = all;
  for (const id of ["head", "rows", "findings"]) byId(id).replaceChildren();
  add(byId("head"), "th", "Probe").scope = "col";
  for (const column of columns) add(byId("head"), "th", data.targets[column], first.includes(column) ? "chosen" : "").scope = "col";
  byId("matrix").style.setProperty("--columns", columns.length);
  document.querySelector("main").scrollTo(0, 0);
  drawMore();
}

// ---- One cell

function cellAt({ probe, on }) {
  const position = state.view ? -1 : matches.findIndex(one => one.key === probe);
  if (position < 0) return undefined;
  while (drawn <= position) drawMore();
  return byId("rows").querySelectorAll("tr.probe")[position].cells[columns.indexOf(data.targets.indexOf(on)) + 1];
}

function focusCell(cell) {
  if (cell?.tagName !== "TD") return;
  byId("rows").querySelector("[tabindex]")?.removeAttribute("tabindex");
  cell.tabIndex = 0;
  cell.focus();
}

function captureFacts(probe, route, column) {
  const capture = pooled(pooled(probe.routes[route].captures)?.[column]);
  const evidence = data.families[probe.family].evidence[`${route} ${data.targets[column]}`];
  if (!capture || !evidence) return [];
  const facts = capture.map(pooled).map(([name, text]) => [name, pooled(text)]);
  return [...facts, ["Tools", pooled(evidence.tools)], ["Evidence", `${evidence.file}\nSHA-256 ${evidence.digest}`]];
}

function addRoute(detail, probe, route, column) {
  const target = data.targets[column];
  const cell = cellOf(probe, route, column);
  const { floor, measured, asm } = probe.routes[route];
  const heading = add(detail, "h3");
  add(heading, "span", STATUSES[cell.status].mark, `key ${cell.status}`);
  heading.append(`${route} route: ${STATUSES[cell.status].text}`);
  addFacts(detail, [
    ["Why", pooled(cell.reason)?.replaceAll("{target}", `'${target}'`)],
    ["Tried as", asm && "Inline asm. That says nothing of the intrinsic on this route."],
    ["PTX versions", cell.versions],
    ["Assembled for", cell.status !== "untried" && data.assembled_for[target]],
    ["Admitted on", pooled(floor)],
    ["Measured on", pooled(measured)],
    ...captureFacts(probe, route, column),
    ["Bug report", cell.status !== "untried" && `evidence show ${probe.key} --arch ${target} --route ${route} --out repro`]]);
}

function drawPanel(before) {
  const probe = probeByKey.get(state.probe);
  const column = data.targets.indexOf(state.on);
  const hadFocus = byId("panel").contains(document.activeElement);
  byId("rows").querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  byId("panel").hidden = !probe || column < 0;
  if (byId("panel").hidden) {
    if (hadFocus) focusCell(cellAt(before));
    return;
  }
  const cell = cellAt(state);
  cell?.setAttribute("aria-selected", "true");
  cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("title").textContent = `${probe.name} on ${state.on}`;
  const detail = byId("detail");
  detail.replaceChildren();
  addFacts(detail, [["Family", probe.family], ...probe.facts.map(([name, text]) => [pooled(name), pooled(text)])]);
  for (const route of Object.keys(probe.routes)) addRoute(detail, probe, route, column);
  byId("panel").scrollTop = 0;
  byId("title").focus();
}

// ---- Start

const allRoutes = [...new Set(data.probes.flatMap(probe => Object.keys(probe.routes)))].sort();

function offer(id, names) {
  for (const name of names) add(byId(id), "option", name);
}

// A target is compared with a target, and a route with a route.
function offerOpposites(has) {
  if (byId("lacks").dataset.against === has) return;
  byId("lacks").dataset.against = has;
  byId("lacks").length = 1;
  byId("lacks").disabled = !has;
  offer("lacks", (allRoutes.includes(has) ? allRoutes : data.targets).filter(name => name !== has));
}

function openCell(cell) {
  const row = cell?.closest("tr.probe");
  if (row) go({ probe: row.dataset.probe, on: data.targets[columns[Math.max(cell.cellIndex, 1) - 1]] });
}

function moveInGrid(event) {
  const cell = event.target;
  const rows = [...byId("rows").querySelectorAll("tr.probe")];
  const below = step => rows[rows.indexOf(cell.parentElement) + step]?.cells[cell.cellIndex];
  const moves = {
    ArrowLeft: () => focusCell(cell.previousElementSibling),
    ArrowRight: () => focusCell(cell.nextElementSibling),
    ArrowUp: () => focusCell(below(-1)),
    ArrowDown: () => focusCell(below(1)),
    Enter: () => openCell(cell),
    " ": () => openCell(cell),
  };
  if (!moves[event.key]) return;
  event.preventDefault();
  moves[event.key]();
}

// A function of libdevice has hundreds of instructions, none of which it is about.
function opcodesOf(probe) {
  if (probe.facts.some(([name]) => pooled(name) === "libdevice")) return [];
  const captures = Object.values(probe.routes).flatMap(route => Object.values(pooled(route.captures) ?? {}));
  const facts = [...new Set(captures.flatMap(pooled))].map(pooled);
  return facts.filter(([name]) => /^(PTX|SASS)/.test(name)).map(([, text]) => pooled(text));
}

for (const probe of data.probes) {
  probe.family = pooled(probe.family);
  probe.key = `${probe.family}/${probe.id}`;
  probe.name ??= probe.id;
  const spelt = probe.facts.filter(([name]) => /^(Asm|Instructions)$/.test(pooled(name))).map(([, text]) => pooled(text));
  probe.opcodes = spelt.join(" ").toLowerCase().match(/(?<![\w.%$])[a-z][\w.:]*/g) ?? [];
  probe.text = ["", probe.key, probe.name, ...probe.facts.map(([, text]) => pooled(text)), ...opcodesOf(probe)]
    .join(" ").replaceAll("\n", " ").toLowerCase();
}
const probeByKey = new Map(data.probes.map(probe => [probe.key, probe]));
for (const finding of data.findings) {
  const own = [finding.kind, finding.cause, ...finding.releases].join(" ").toLowerCase();
  finding.text = own + finding.cases.map(one => probeByKey.get(one.probe).text).join("");
  finding.opcodes = finding.cases.flatMap(one => probeByKey.get(one.probe).opcodes);
}
for (const [status, { mark, text }] of Object.entries(STATUSES).reverse()) {
  const item = add(byId("marks"), "li");
  add(item, "span", mark, `key ${status}`);
  item.append(text);
  add(byId("status"), "option", text.split(",")[0]).value = status;
}
offer("family", Object.keys(data.families));
offer("target", data.targets);
offer("route", allRoutes);
offer("has", [...allRoutes, ...data.targets]);
byId("tools").textContent = `Toolchain ${data.toolchain}: ${data.releases}`;
byId("legend").open = matchMedia("(min-width: 701px)").matches;

const NO_CELL = { probe: "", on: "" };
const form = document.querySelector("form");
form.oninput = event => go({ [event.target.id]: event.target.value, ...NO_CELL }, event.target.id === "q");
form.onsubmit = event => event.preventDefault();
byId("show-probes").onclick = () => go({ view: "", ...NO_CELL });
byId("show-findings").onclick = () => go({ view: "findings", ...NO_CELL });
byId("rows").onclick = event => openCell(event.target.closest("td, th"));
byId("rows").onkeydown = moveInGrid;
byId("close").onclick = () => go(NO_CELL);
document.onkeydown = event => { if (event.key === "Escape" && state.probe) go(NO_CELL); };
window.onpopstate = () => {
  typing = false;
  readAddress();
};
readAddress();
