// Steps through the games in #games, which replay.c writes. It knows no game's rules, and sets
// whatever came from a run as text, never as markup.
"use strict";

const part = (id) => document.getElementById(id);
const { games: GAMES, pool: POOL } = JSON.parse(part("games").textContent);
const shown = { game: null, boards: [], ply: 0, filters: null, timer: 0 };

const indexOf = (id) => GAMES.findIndex((game) => game.id === id);

function element(name, children, className = "") {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

// By hand, so that the reader's locale changes nothing.
const grouped = (number) =>
  String(number).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
const figure = (value) => (value === null ? "\u2013" : typeof value === "number" ? grouped(value) : value);
const signed = (value) => (typeof value === "number" && value > 0 ? "+" : "") + figure(value);

function duration(microseconds) {
  if (microseconds === null) return null;
  const [unit, size] = microseconds < 999.5 ? ["\u00b5s", 1] : microseconds < 999500 ? ["ms", 1e3] : ["s", 1e6];
  return `${Number((microseconds / size).toPrecision(3))} ${unit}`;
}

const moveOf = ([name, side, board, value = null, depth = null, nodes = null, time = null]) =>
  ({ name, side, board, value, depth, nodes, time });

function sideCard(side) {
  const { game, ply } = shown;
  const own = game.moves.slice(0, ply).filter((move) => move.side === side), last = own.at(-1);
  const used = (last?.time ?? null) === null ? null : own.reduce((sum, move) => sum + move.time, 0);
  const facts = { move: last?.name ?? null, value: last ? signed(last.value) : null,
                  depth: last?.depth ?? null, nodes: last?.nodes ?? null, "time used": duration(used) };
  const list = Object.entries(facts).flatMap(([key, value]) => [element("dt", [key]), element("dd", [figure(value)])]);
  const heading = [drawSide(shown.boards[ply], side), element("b", [game.engines[side]]), ` (${game.sides[side]})`];
  return element("div", [...heading, element("dl", list)], game.moves[ply]?.side === side ? "to-move" : "");
}

function describe() {
  const { game, ply } = shown;
  const move = game.moves[ply - 1];
  const where = move ? `Ply ${ply} of ${game.moves.length}: ${game.sides[move.side]} played ${move.name}${ply === game.turn ? ", and the game turned" : ""}.` : "The opening.";
  return `${where} ${ply < game.moves.length ? `${game.sides[game.moves[ply].side]} to move.` : game.ending}`;
}

// Scrolls the list alone; scrollIntoView would move the page too.
function markRow() {
  const list = part("moves"), rows = list.querySelector("tbody").rows, row = rows[shown.ply - 1];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row?.setAttribute("aria-current", "step");
  const top = row?.offsetTop ?? 0, height = row?.offsetHeight ?? 0;
  list.scrollTop = Math.max(Math.min(list.scrollTop, top - 2 * height), top + 2 * height - list.clientHeight);
}

function showPly(wanted) {
  const { game, boards } = shown;
  const ply = (shown.ply = Math.max(0, Math.min(wanted, game.moves.length)));
  part("board").replaceChildren(drawBoard(boards[ply]));
  part("sides").replaceChildren(sideCard(0), sideCard(1));
  part("status").textContent = describe();
  for (const id of ["first", "back"]) part(id).setAttribute("aria-disabled", ply === 0);
  for (const id of ["next", "last"]) part(id).setAttribute("aria-disabled", ply === game.moves.length);
  part("graph").replaceChildren(drawValueGraph(game, ply, goToPly));
  part("link").href = address();
  markRow();
}

function moveRow(move, index) {
  const cells = [index + 1, shown.game.sides[move.side], move.name, signed(move.value), move.depth, move.nodes, duration(move.time)];
  const row = element("tr", cells.map((cell, i) => element("td", [figure(cell)], i === 1 || i === 2 ? "words" : "")));
  row.classList.toggle("turn", index + 1 === shown.game.turn);
  row.addEventListener("click", () => goToPly(index + 1));
  return row;
}

function showGame(index, ply) {
  const game = (shown.game = { ...GAMES[index], moves: GAMES[index].moves.map(moveOf) });
  game.turn = turningPly(game);
  part("values").textContent = describeValues(game);
  part("turn").setAttribute("aria-disabled", !game.turn);
  shown.boards = readBoards([game.board, ...game.moves.map((move) => move.board)], POOL);
  part("moves").querySelector("tbody").replaceChildren(...game.moves.map(moveRow));
  const [cause, errors] = game.fault ?? [];
  part("fault").replaceChildren(cause ?? "", ...(errors ? ["\nIts standard error ended:", element("pre", [errors.replaceAll(" | ", "\n")])] : []));
  part("fault").hidden = !cause;
  if (!passesFilters(game)) part("engine").value = part("result").value = "";
  listGames();
  part("choice").value = index;
  showPly(ply);
}

// A result is the chosen engine's, or else the first side's.
function passesFilters(game) {
  const engine = part("engine").value, side = engine ? game.engines.indexOf(engine) : 0;
  const points = { 1: 1, 0: 0 }[game.score[0]], result = points === undefined ? "drawn" : points === side ? "lost" : "won";
  return side >= 0 && ["", result, game.fault && "fault"].includes(part("result").value);
}

function listGames() {
  const filters = `${part("result").value} ${part("engine").value}`;
  if (filters === shown.filters) return;
  shown.filters = filters;
  for (const result of ["won", "lost"])
    part("result").querySelector(`[value=${result}]`).text = `${part("engine").value ? "it" : "the first side"} ${result}`;
  const groups = new Map();
  GAMES.forEach((game, index) => {
    if (!passesFilters(game)) return;
    if (!groups.has(game.game)) groups.set(game.game, Object.assign(element("optgroup", []), { label: game.game }));
    groups.get(game.game).append(new Option(`${game.game} #${game.id}: ${game.engines.join(" v ")}, ${game.score}`, index));
  });
  part("choice").replaceChildren(...(groups.size ? groups.values() : [new Option("no such game", "")]));
  part("viewer").classList.toggle("empty", !groups.size);
}

// The address is the one record of what is shown, so Back and links need nothing else.
const address = () => `#game-${shown.game.id}${shown.ply ? `-ply-${shown.ply}` : ""}`;

function followAddress() {
  clearTimeout(shown.timer);
  const [, id, ply = 0] = location.hash.match(/^#game-(\d+)(?:-ply-(\d+))?$/) ?? [];
  const index = indexOf(Number(id));
  if (id || !shown.game) showGame(Math.max(index, 0), index < 0 ? 0 : Number(ply));
  if (id && index < 0) part("status").textContent = `Game ${id} is not on this page; games.csv has all.`;
  if (id) part("viewer").scrollIntoView({ block: "nearest" });
}

function goToGame(index) {
  clearTimeout(shown.timer);
  history.replaceState(null, "", address());
  showGame(index, 0);
  history.pushState(null, "", address());
}

// Browsers object if the address changes as fast as a held key repeats.
function goToPly(ply) {
  showPly(ply);
  clearTimeout(shown.timer);
  shown.timer = setTimeout(() => history.replaceState(null, "", address()), 200);
}

function applyFilters() {
  listGames();
  if (passesFilters(shown.game)) part("choice").value = indexOf(shown.game.id);
  else if (part("choice").value) goToGame(Number(part("choice").value));
}

function listen() {
  const steps = { first: () => 0, back: () => shown.ply - 1, next: () => shown.ply + 1, last: () => Infinity,
                  turn: () => shown.game.turn || shown.ply };
  for (const [id, step] of Object.entries(steps)) part(id).addEventListener("click", () => goToPly(step()));
  part("choice").addEventListener("change", () => goToGame(Number(part("choice").value)));
  for (const id of ["engine", "result"]) part(id).addEventListener("change", applyFilters);
  addEventListener("popstate", followAddress);

  // Home and End scroll the page, unless the viewer has the focus.
  document.addEventListener("keydown", (event) => {
    const inViewer = part("viewer").contains(document.activeElement) && event.target.tagName !== "SELECT";
    const keys = { ArrowLeft: steps.back, ArrowRight: steps.next, ...(inViewer && { Home: steps.first, End: steps.last }) };
    const { top, bottom } = part("viewer").getBoundingClientRect();
    const isInSight = bottom > 0 && top < innerHeight;
    if (!keys[event.key] || !isInSight || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goToPly(keys[event.key]());
  });
}

if (GAMES.length) {
  part("viewer").hidden = false;
  part("engine").append(...[...new Set(GAMES.flatMap((game) => game.engines))].sort().map((name) => new Option(name, name)));
  listen();
  followAddress();
}
