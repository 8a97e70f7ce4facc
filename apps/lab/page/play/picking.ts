// Which legal moves fit the places that a person has pointed at.
import type { LegalMove, Position } from "../answers";
import { boardAfter, journeys, stepsLeft, stepsOf } from "./steps";

/** Cells with one name are one place, as those of a column or of a point in backgammon are. */
export type Place = string;

export function placeOf(board: DrawnBoard, cell: number): Place {
  return (typeof board !== "string" && board.cells[cell].name) || `#${cell}`;
}

/** The places that may come next in a move, after those picked; undefined if it does not fit them. */
function nextPlaces(places: Place[], picked: Place[]): Place[] | undefined {
  return picked.every((place, i) => places[i] === place) ? places.slice(picked.length, picked.length + 1) : undefined;
}

function nextPlacesInAnyOrder(
  places: Place[],
  picked: Place[],
  hasPiece: (place: Place) => boolean,
): Place[] | undefined {
  const left = stepsLeft(stepsOf(places), stepsOf(picked));
  if (!left || picked.length % 2 === 0) return left?.map(({ from }) => from).filter(hasPiece);
  const ends = hasPiece(picked.at(-1)!) ? journeys(left, picked.at(-1)!).map(({ to }) => to) : [];
  return ends.length ? ends : undefined;
}

export const isInSteps = ({ hasDice, legal }: Position): boolean =>
  hasDice && legal.some(({ cells }) => cells.length > 2);

export interface Choice {
  moves: LegalMove[];
  /** Those that need no further place. */
  whole: LegalMove[];
  offered: Set<Place>;
}

export function choiceAfter(position: Position, board: DrawnBoard, picked: Place[]): Choice {
  const { legal, mover } = position;
  const after = boardAfter(board, mover, isInSteps(position) ? stepsOf(picked) : []);
  const hasPiece = (place: Place): boolean =>
    typeof after !== "string" &&
    after.cells.some(({ name, piece }) => name === place && piece.colour === after.sides[mover].colour);
  const next = isInSteps(position) ? nextPlacesInAnyOrder : nextPlaces;
  const fits = legal.map(({ cells }) =>
    next(
      cells.map((cell) => placeOf(board, cell)),
      picked,
      hasPiece,
    ),
  );
  return {
    moves: legal.filter((_, i) => fits[i]),
    whole: legal.filter((_, i) => fits[i]?.length === 0),
    offered: new Set(fits.flatMap((places) => places ?? [])),
  };
}

/** A piece is not moved before it has been told where to, but a chain of jumps needs only its first. */
export function moveMeant(
  position: Position,
  { moves, whole }: Choice,
  picked: Place[],
  counter: number,
): LegalMove | undefined {
  if (moves[0]?.leaves !== undefined) return moves.find(({ leaves }) => leaves === counter);
  if (whole.length || isInSteps(position)) return whole.length === 1 ? whole[0] : undefined;
  return moves.length === 1 && picked.length >= 2 ? moves[0] : undefined;
}
