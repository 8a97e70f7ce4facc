// Draws any game's board. readBoards() takes the steps and the pool of board_json.h, and drawBoard()
// gives an element for one of its boards. The colours are in boards.css.
"use strict";

const CELL = 40;
const NO_PIECE = { shape: "none", count: 0 };

// A board is a text, or its cells with what stands on them now and what stood there before.
function readBoards(steps, pool) {
  let board = null;
  return steps.map((step) => {
    if (typeof step === "string") return step;
    const [touched, changes, caption, layout] = step, isNew = layout !== undefined;
    const { labels, sides } = isNew ? pool[layout] : board;
    const cells = isNew
      ? pool[layout].cells.map(([x, y, height, shape, colour, name]) => ({ x, y, height, shape, colour, name, piece: NO_PIECE }))
      : board.cells.map((cell) => ({ ...cell }));
    cells.forEach((cell, index) => Object.assign(cell, { before: isNew ? null : cell.piece, isTouched: touched.includes(index) }));
    for (let i = 0; i < changes.length; i += 2) cells[changes[i]].piece = pool[changes[i + 1]];
    return (board = { cells, labels, sides, caption: pool[caption] ?? "" });
  });
}

function shape(name, className, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries({ class: className, ...attributes }))
    element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

// Shapes are drawn around (0, 0), and then moved as a group.
function group(className, [x, y], shapes) {
  const made = shape("g", className, { transform: `translate(${x} ${y})` });
  made.append(...shapes);
  return made;
}

const disc = (className, r, cx = 0) => shape("circle", className, { r, cx });
const box = (className, width, height, rx = 0) => shape("rect", className, { x: -width / 2, y: -height / 2, width, height, rx });

function hexagon(className, width) {
  const x = width / 2, y = x / Math.sqrt(3);
  return shape("polygon", className, { points: `0,${-2 * y} ${x},${-y} ${x},${y} 0,${2 * y} ${-x},${y} ${-x},${-y}` });
}

function linesOf(point, cells) {
  const hasPoint = ([x, y]) => cells.some((cell) => cell.shape === "point" && cell.x === point.x + 2 * x && cell.y === point.y + 2 * y);
  const ways = [[1, 0], [-1, 0], [0, 1], [0, -1]].filter(hasPoint);
  return shape("path", "lines", { d: ways.map(([x, y]) => `M0 0l${x * CELL / 2} ${y * CELL / 2}`).join("") });
}

// Just inside a cell's edge, or a hole's.
function outline(className, cell) {
  if (cell.shape === "hexagon") return hexagon(className, CELL - 4);
  const inset = cell.shape === "hole" ? 6 : 3;
  return box(className, CELL - inset, CELL * cell.height - inset, cell.shape === "square" ? 0 : CELL / 2 - inset / 2);
}

const CELLS = {
  square: (cell) => [box("ground ruled", CELL, CELL * cell.height)],
  hexagon: () => [hexagon("ground ruled", CELL)],
  point: (cell, cells) => [box("ground", CELL, CELL), linesOf(cell, cells)],
  hole: (cell) => [box("ground", CELL, CELL * cell.height), outline("hole", cell)],
  bare: () => [],
};

const rowLength = ({ piece, before }) => (piece.shape === "row" ? Math.max(piece.count, before?.count ?? 0) : 0);

const MIDDLE_PIP = [[0, 0]], TWO_PIPS = [[-1, 1], [1, -1]], FOUR_PIPS = [...TWO_PIPS, [-1, -1], [1, 1]];
const PIPS = [[], MIDDLE_PIP, TWO_PIPS, [...TWO_PIPS, ...MIDDLE_PIP], FOUR_PIPS, [...FOUR_PIPS, ...MIDDLE_PIP], [...FOUR_PIPS, [-1, 0], [1, 0]]];

const PIECES = {
  none: () => [],
  disc: ({ piece }) => [disc("disc", 16), ...(piece.symbol ? [shape("text", "on-disc", {}, piece.symbol)] : [])],
  cross: () => [shape("path", "stroke", { d: "M-10 -10l20 20m0-20l-20 20" })],
  ring: () => [disc("stroke", 11)],
  figure: ({ piece }) => [shape("text", "figure", {}, `${piece.symbol || piece.letter}\ufe0e`)], // not as an emoji
  number: ({ piece }) => [shape("text", "", {}, piece.count)],
  die: ({ piece }) => [box("disc", 32, 32, 6), ...PIPS[piece.count].map(([x, y]) => shape("circle", "pip", { cx: 8 * x, cy: 8 * y, r: 3 }))],
  row: (cell) => Array.from({ length: rowLength(cell) }, (_, i) => disc(i < cell.piece.count ? "disc" : "taken", 14, i * CELL)),
};

// An outline shows where the last move was made, and a dot what else it changed.
function marksOf(cell) {
  if (cell.piece.shape === "row" || [cell.piece, cell.before].some((piece) => piece?.shape === "die")) return [];
  if (cell.isTouched) return [outline("touched", cell)];
  if (!cell.before || cell.before === cell.piece) return [];
  return [cell.piece.shape === "disc" ? disc("changed", 2) : outline("changed", cell)];
}

// What a finger can hit: the cell, or each counter of its row.
function targetsOf(cell, index) {
  const areas = Array.from({ length: Math.max(1, rowLength(cell)) }, (_, counter) => {
    const area = cell.shape === "hexagon" ? hexagon("target", CELL) : box("target", CELL, CELL * cell.height);
    area.setAttribute("transform", `translate(${counter * CELL})`);
    Object.assign(area.dataset, { cell: index, counter });
    return area;
  });
  return [outline("offer", cell), ...areas];
}

// For a screen reader: the rows, much as print_board writes them.
function spell(cells) {
  const words = ({ shape, letter, count }) => ({ none: ".", number: ` ${count} `, row: letter?.repeat(count) })[shape] ?? (letter || ` ${count} `);
  const rows = [];
  for (const { y, piece } of cells.toSorted((a, b) => a.x - b.x)) rows[y] = (rows[y] ?? "") + words(piece);
  return Object.values(rows).join(" / ");
}

function picture(className, [left, top, right, bottom], shapes) {
  const made = shape("svg", className, { viewBox: `${left} ${top} ${right - left} ${bottom - top}` });
  made.append(...shapes);
  return made;
}

// On its own, as for a key; or nothing.
function drawPiece(piece) {
  const half = CELL / 2, shapes = [group(piece.colour, [0, 0], PIECES[piece.shape]({ piece }))];
  return piece.shape === "none" ? "" : picture("board key", [-half, -half, half, half], shapes);
}

function drawSide(board, side) {
  return drawPiece(board.sides?.[side] ?? NO_PIECE);
}

function drawCells({ cells, labels }, classOf) {
  const rowHeight = cells.some((cell) => cell.shape === "hexagon") ? (CELL * Math.sqrt(3)) / 2 : CELL;
  const place = (x, y) => [(x * CELL) / 2, (y * rowHeight) / 2];
  const centre = (cell) => place(cell.x, cell.y + cell.height - 1);
  const layer = (colourOf, shapesOf) => cells.map((cell) => group(colourOf(cell), centre(cell), shapesOf(cell)));
  const shapes = [
    ...layer((cell) => cell.colour, (cell) => CELLS[cell.shape](cell, cells)),
    ...layer((cell) => cell.piece.colour ?? "", (cell) => PIECES[cell.piece.shape](cell)),
    ...layer(() => "", marksOf),
    ...(classOf ? cells : []).map((cell, index) => group(classOf(index), centre(cell), targetsOf(cell, index))),
    ...labels.map(([x, y, colour, text]) =>
      group(colour, place(x, y), [...(colour === "paper" ? [] : [disc("edge", 12)]), shape("text", "label", {}, text)])),
  ];

  // Rows get room for several counters, so that the board keeps its size as they shrink.
  const reach = (cell) => (cell.piece.shape === "row" ? Math.max(7, rowLength(cell) - 1) : 0);
  const places = [...labels.map(([x, y]) => place(x, y)),
    ...cells.flatMap((cell) => [place(cell.x, cell.y), place(cell.x + 2 * reach(cell), cell.y + 2 * cell.height - 2)])];
  const xs = places.map(([x]) => x), ys = places.map(([, y]) => y), rim = 0.6 * CELL;
  const board = picture("", [Math.min(...xs) - rim, Math.min(...ys) - rim, Math.max(...xs) + rim, Math.max(...ys) + rim], shapes);
  return Object.assign(board, { role: "img", ariaLabel: spell(cells) });
}

// With classOf, a function of a cell's index, the cells can be pointed at.
function drawBoard(board, classOf) {
  const withText = (name, textContent) => Object.assign(document.createElement(name), { textContent });
  const figure = Object.assign(document.createElement("figure"), { className: "board" });
  figure.append(...(typeof board === "string" ? [withText("pre", board)] : [drawCells(board, classOf), withText("figcaption", board.caption)]));
  return figure;
}
