import type { JSX } from "preact";
import type { Position } from "./answers";
import { Drawn } from "./Drawn";

export const boardOf = ({ board: [step, pool] }: Position): DrawnBoard => readBoards([step], pool)[0];

/** One that is only looked at. */
export function Board({ position }: { position: Position }): JSX.Element {
  return <Drawn class="beside" from={[position]} draw={() => drawBoard(boardOf(position))} />;
}
