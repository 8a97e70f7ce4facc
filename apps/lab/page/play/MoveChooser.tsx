// A person picks a move: on the board, from a list, or by typing it.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Fields, LegalMove, Position } from "../answers";
import { boardOf } from "../Board";
import { useAnswer, useLab } from "../lab";
import { clerk } from "../workers";
import { type Place, choiceAfter, isInSteps, moveMeant, placeOf } from "./picking";
import { PointedBoard, type Spot } from "./PointedBoard";
import { boardAfter, stepsOf } from "./steps";

interface Props {
  position: Position;
  /** What asks for that position. */
  where: Fields;
  isActive: boolean;
  /** By the move's name, the best first. */
  scores?: Map<string, string>;
  play(name: string): void;
}

/** What has been tried in one position. The rules are asked what is wrong with a `refused` text. */
interface Attempt {
  history?: string;
  picked: Place[];
  refused?: string;
  hasMissed?: boolean;
}

export function MoveChooser({ position, where, isActive, scores, play }: Props): JSX.Element {
  const { words } = useLab();
  const board = useMemo(() => boardOf(position), [position]);
  const [typed, setTyped] = useState("");
  const [last, setLast] = useState<Attempt>({ picked: [] });
  const { picked, refused, hasMissed }: Attempt = last.history === position.history ? last : { picked: [] };
  const note = (attempt: Attempt): void => setLast({ ...attempt, history: position.history });
  const { refusal } = useAnswer("position", refused ? { ...where, typed: refused } : undefined);
  const choice = choiceAfter(position, board, picked);
  const made = isInSteps(position) ? stepsOf(picked) : [],
    earlier = picked.slice(0, 2 * made.length),
    inHand = picked.slice(earlier.length);
  const shown = useMemo(() => boardAfter(board, position.mover, made), [board, JSON.stringify(made)]);

  function make({ name }: { name: string }): void {
    note({ picked: [] });
    play(name);
  }

  function point({ cell, counter }: Spot): void {
    if (!isActive) return;
    const place = placeOf(board, cell);
    if (place === inHand.at(-1) && !choice.offered.has(place)) return note({ picked: picked.slice(0, -1) });
    for (const places of [
      [...picked, place],
      [...earlier, place],
    ]) {
      const fitting = choiceAfter(position, board, places),
        move = moveMeant(position, fitting, places, counter);
      if (move) return make(move);
      if (fitting.moves.length && fitting.moves[0].leaves === undefined) return note({ picked: places });
    }
    // Only where a place's name is a move can the rules say what is wrong with it.
    const areNamesMoves = position.legal.some(({ name, cells }) => cells.length && name === placeOf(board, cells[0]));
    note({ picked, hasMissed: true, refused: areNamesMoves ? place : undefined });
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!isActive || !typed.trim()) return;
    const reply = await clerk.ask("position", { ...where, typed });
    if (!reply.ok) return note({ picked: [], refused: typed });
    setTyped("");
    make(reply.played.at(-1)!);
  }

  const order = [...(scores?.keys() ?? [])];
  const buttons = (moves: LegalMove[]): JSX.Element[] =>
    [...moves]
      .sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
      .map((move) => (
        <button key={move.name} data-move={move.name} aria-disabled={!isActive} onClick={() => isActive && make(move)}>
          {move.label}
          {scores && <small>{scores.get(move.name)}</small>}
        </button>
      ));
  // Such as a pass, or the pieces of a promotion.
  const isOffBoard = (move: LegalMove): boolean => typeof board !== "string" && choice.whole.includes(move);
  const message = (refused && refusal?.message) || (hasMissed && words.notThere(position.alert));

  function classOf(cell: number): string {
    const place = placeOf(board, cell);
    const isNamed = isInSteps(position) || choice.moves.some(({ cells }) => cells.includes(cell));
    return !isActive || !isNamed ? "" : choice.offered.has(place) ? "offered" : inHand.includes(place) ? "picked" : "";
  }
  const sources = choiceAfter(position, board, earlier).offered;
  return (
    <>
      <div class="row choosing" hidden={!!position.ending}>
        <form onSubmit={submit}>
          <input
            id="typed"
            aria-label={words.typeMove}
            aria-describedby="typed-message"
            placeholder={words.typeMove}
            spellcheck={false}
            autocapitalize="off"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </form>
        <div id="off-board" class="row">
          {buttons(choice.moves.filter(isOffBoard))}
          {made.length > 0 && (
            <button id="step-back" onClick={() => note({ picked: earlier.slice(0, -2) })}>
              {words.stepBack}
            </button>
          )}
        </div>
        <p id="typed-message" class="message" role="alert">
          {message}
        </p>
      </div>
      <PointedBoard
        board={shown}
        classOf={classOf}
        canLift={(cell) =>
          isActive && position.legal.some(({ cells }) => cells.length > 1) && sources.has(placeOf(board, cell))
        }
        onLift={(cell) => note({ picked: [...earlier, placeOf(board, cell)] })}
        onPoint={point}
      />
      <div id="legal" class="row legal" role="group" aria-label={words.legalMoves}>
        {buttons(choice.moves.filter((move) => !isOffBoard(move)))}
      </div>
    </>
  );
}
