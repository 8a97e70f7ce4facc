// Which legal moves fit the places that a person has pointed at.
import type { LegalMove, Position } from "../answers";

/** Cells with one name are one place, as those of a column or of a point in backgammon are. */
export type Place = string;

export function placeOf(board: DrawnBoard, cell: number): Place {
  return (typeof board !== "string" && board.cells[cell].name) || `#${cell}`;
}

/** The places that may come next in a move, after those picked; undefined if it does not fit them. */
function nextPlaces(places: Place[], picked: Place[], isInAnyOrder: boolean): Place[] | undefined {
  if (!isInAnyOrder)
    return picked.every((place, i) => places[i] === place) ? places.slice(picked.length, picked.length + 1) : undefined;
  const steps = places.flatMap((from, i) => (i % 2 ? [] : [{ from, to: places[i + 1] }]));
  for (let i = 0; i + 1 < picked.length; i += 2) {
    const made = steps.findIndex(({ from, to }) => from === picked[i] && to === picked[i + 1]);
    if (made < 0) return undefined;
    steps.splice(made, 1);
  }
  if (picked.length % 2 === 0) return steps.map(({ from }) => from);
  const ends = steps.filter(({ from }) => from === picked.at(-1)).map(({ to }) => to);
  return ends.length ? ends : undefined;
}

export interface Choice {
  moves: LegalMove[];
  offered: Set<Place>;
}

export function choiceAfter({ legal, hasDice }: Position, board: DrawnBoard, picked: Place[]): Choice {
  const fits = legal.map((move) =>
    nextPlaces(
      move.cells.map((cell) => placeOf(board, cell)),
      picked,
      hasDice && move.cells.length > 2,
    ),
  );
  return { moves: legal.filter((_, i) => fits[i]), offered: new Set(fits.flatMap((places) => places ?? [])) };
}

/** A piece is not moved before it has been told where to. */
export function moveMeant({ moves }: Choice, picked: Place[], counter: number): LegalMove | undefined {
  const [first] = moves;
  if (first?.leaves !== undefined) return moves.find(({ leaves }) => leaves === counter);
  return moves.length === 1 && picked.length >= Math.min(2, first.cells.length) ? first : undefined;
}
