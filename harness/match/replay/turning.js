// Where a game turned, as far as the engines' own values tell.
"use strict";

// 1 if the move's value is good for the first side, -1 if for the second, and else 0.
function leaningOf({ value, side }) {
  const own = typeof value === "number" ? Math.sign(value) : value.startsWith("win") ? 1 : -1;
  return side ? -own : own;
}

// The ply of the loser's first move after which every value, of either side, favours the winner; or 0.
function turningPly(game) {
  const winner = { 1: 0, 0: 1 }[game.score[0]];
  if (winner === undefined || game.fault) return 0;
  const doubts = (move) => move.value !== null && leaningOf(move) !== (winner ? -1 : 1);
  const lastDoubt = game.moves.findLastIndex(doubts);
  const turn = game.moves.findIndex((move, index) => index >= lastDoubt && move.side !== winner);
  const hasLaterValue = game.moves.slice(turn + 1).some((move) => move.value !== null);
  return lastDoubt >= 0 && turn >= 0 && hasLaterValue ? turn + 1 : 0;
}

function describeValues(game) {
  const silent = [0, 1].filter((side) => game.moves.some((move) => move.side === side && move.time !== null) &&
                                         game.moves.every((move) => move.side !== side || move.value === null));
  const notes = silent.map((side) => `${game.engines[side]} has no curve, since it gives its moves no value.`);
  if (silent.length) notes.push("Monte Carlo engines such as mcts count the wins of random games instead, and a bot need not tell one.");
  const move = game.moves[game.turn - 1];
  if (move)
    notes.unshift(`The game turned at ply ${game.turn}, with ${move.name} by ${game.engines[move.side]}: after it, ` +
                  `${silent.length ? "every value" : "both engines' values"} favoured ${game.engines[1 - move.side]}.`);
  else if (!game.fault && game.score !== "\u00bd\u2013\u00bd" && silent.length < 2) notes.unshift("The values show no turn in this game.");
  return notes.join(" ");
}
