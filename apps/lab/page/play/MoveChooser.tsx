// A board on which a person picks a move: by its cells, from a list, or by typing it.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "../answers";
import { Drawn } from "../Drawn";
import { TextField } from "../fields";
import { useLab } from "../lab";

interface Props {
  position: Position;
  isActive: boolean;
  /** By the move's name, the best first. */
  scores?: Map<string, string>;
  /** Gives the reason if the move is refused. */
  play(text: string): Promise<string | undefined>;
}

export function MoveChooser({ position, isActive, scores, play }: Props): JSX.Element {
  const { words } = useLab();
  const board = useMemo(() => readBoards([position.board[0]], position.board[1])[0], [position]);
  const [picked, setPicked] = useState<number[]>([]);
  const [typed, setTyped] = useState("");
  const [message, setMessage] = useState<string>();
  useEffect(() => {
    setPicked([]);
    setMessage(undefined);
  }, [position.history]);

  const startingWith = (cells: number[]): Position["legal"] =>
    position.legal.filter((move) => cells.every((cell, i) => move.cells[i] === cell));
  async function attempt(text: string): Promise<boolean> {
    const refusal = await play(text);
    setMessage(refusal);
    return !refusal;
  }

  function pick(cell: number): void {
    if (typeof board === "string") return;
    setMessage(undefined);
    for (const cells of [[...picked, cell], [cell]]) {
      const moves = startingWith(cells);
      if (moves.length === 1 && cells.length >= Math.min(2, moves[0].cells.length)) return void attempt(moves[0].name);
      if (moves.length) return setPicked(picked.at(-1) === cell ? [] : cells);
    }
    // The cells' names may still be a move, as a column's is. If not, the rules say what is wrong.
    void attempt([...picked, cell].map((each) => board.cells[each].name).join(""));
    setPicked([]);
  }

  const candidates = startingWith(picked),
    offered = new Set(candidates.map((move) => move.cells[picked.length]));
  const classOf = (cell: number): string =>
    !isActive ? "" : picked.includes(cell) ? "picked" : offered.has(cell) ? "offered" : "";
  const order = [...(scores?.keys() ?? [])];
  return (
    <>
      <Drawn
        id="board"
        from={[board, picked, isActive]}
        draw={() => drawBoard(board, classOf)}
        onClick={({ target }) => {
          const cell = (target as SVGElement).dataset.cell;
          if (isActive && cell) pick(Number(cell));
        }}
      />
      <div id="legal" class="row legal" role="group" aria-label={words.legalMoves}>
        {candidates
          .toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
          .map(({ name, label }) => (
            <button key={name} data-move={name} aria-disabled={!isActive} onClick={() => isActive && attempt(name)}>
              {label}
              {scores && <small>{scores.get(name)}</small>}
            </button>
          ))}
      </div>
      <form
        hidden={!!position.ending}
        onSubmit={async (event) => {
          event.preventDefault();
          if (isActive && typed.trim() && (await attempt(typed))) setTyped("");
        }}
      >
        <TextField id="typed" label={words.typeMove} value={typed} onChange={setTyped} message={message} />
      </form>
    </>
  );
}
