// Draws the board that each mistake carries, and marks the move that was played and the best.
"use strict";

for (const place of document.querySelectorAll("[data-board]")) {
  const [step, pool] = JSON.parse(place.dataset.board);
  const marks = { played: JSON.parse(place.dataset.played), best: JSON.parse(place.dataset.best) };
  const names = Object.keys(marks).filter((name) => marks[name].length);
  const board = drawBoard(readBoards([step], pool)[0], (cell) => names.filter((name) => marks[name].includes(cell)).join(" "));
  const key = document.createElement("p");
  key.append(...names.map((name) => Object.assign(document.createElement("span"), { className: `mark ${name}`, textContent: name })));
  place.prepend(board, key);
}
