// A play with dice is made of steps, which a person may make in any order, and several at once.
import type { Place } from "./picking";

export interface Step {
  from: Place;
  to: Place;
}

export const stepsOf = (places: Place[]): Step[] =>
  places.flatMap((from, i) => (i % 2 || i + 1 === places.length ? [] : [{ from, to: places[i + 1] }]));

/** Where one piece can get from a place, each time with the steps that are then left. */
export function journeys(steps: Step[], from: Place): { to: Place; left: Step[] }[] {
  return steps.flatMap((step) => {
    const left = steps.filter((other) => other !== step);
    return step.from === from ? [{ to: step.to, left }, ...journeys(left, step.to)] : [];
  });
}

/** Undefined if the play does not have those. */
export function stepsLeft(steps: Step[], [first, ...others]: Step[]): Step[] | undefined {
  if (!first) return steps;
  return journeys(steps, first.from)
    .map(({ to, left }) => (to === first.to ? stepsLeft(left, others) : undefined))
    .find(Boolean);
}

/** A sketch of the board after some steps, until the rules draw the whole play. */
export function boardAfter(board: DrawnBoard, side: number, made: Step[]): DrawnBoard {
  if (typeof board === "string" || !made.length) return board;
  const cells = board.cells.map((cell) => ({ ...cell, before: null, isTouched: false }));
  const own = board.sides[side];
  for (const { from, to } of made) {
    const top = cells.findLast(({ name, piece }) => name === from && piece.colour === own.colour);
    // A piece with a count stands for a stack that is too high to draw.
    if (top && !top.piece.count) top.piece = { shape: "none", count: 0 };
    const free = cells.find(({ name, piece }) => name === to && piece.colour !== own.colour);
    if (free && to !== "off") free.piece = own;
  }
  return { ...board, cells };
}
