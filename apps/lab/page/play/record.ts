// The moves of the game in hand, and the ways back: to earlier ones, and to a game that was left.
import { useEffect } from "preact/hooks";
import type { Move, Position } from "../answers";
import { useKept, useLab } from "../lab";
import type { Link } from "../link";

type Game = Pick<Link, "game" | "position" | "moves" | "seed">;

export interface GameRecord {
  /** With the roll that the link may still lack. */
  moves: string;
  append(name: string): void;
  /** Each is undefined if it cannot be done. */
  undo?: () => void;
  redo?: () => void;
  leaveFor(changes: Partial<Game>): void;
}

const namesOf = (moves: Move[]): string => moves.map(({ name }) => name).join(" ");

/** Undo and redo go to a person's turn; between two engines, by one move. */
export function useRecord(position: Position | undefined): GameRecord {
  const { link, change, advance } = useLab();
  const [left, setLeft] = useKept<Game | undefined>("last game", undefined);
  const [undone, setUndone] = useKept<Move[]>(`undone ${[link.game, link.position, link.seed]}`, []);
  const line = position?.played.slice(position.setUp) ?? [];
  const players = [link.first, link.second];
  const turnsIn = (moves: Move[]): number[] =>
    moves.flatMap(({ isRoll, mover }, i) => (!isRoll && (!players[mover] || players.every(Boolean)) ? [i] : []));
  const isAhead = undone.length > line.length && namesOf(undone.slice(0, line.length)) === namesOf(line);
  const lastTurn = turnsIn(line).at(-1);
  const { game, position: start, moves, seed } = link;
  // However the game is left, also by Back.
  useEffect(() => {
    if (lastTurn !== undefined) setLeft({ game, position: start, moves, seed });
  }, [position?.history]);

  function append(name: string): void {
    if (undone[line.length]?.name !== name) setUndone([]);
    advance({ moves: `${namesOf(line)} ${name}`.trim() });
  }

  function takeBack(): void {
    if (!isAhead) setUndone(line);
    advance({ moves: namesOf(line.slice(0, lastTurn)) });
  }

  function redo(): void {
    advance({
      moves: namesOf(
        undone.slice(
          0,
          turnsIn(undone).find((turn) => turn > line.length),
        ),
      ),
    });
  }

  function leaveFor(changes: Partial<Game>): void {
    const next = { game, position: start, seed, moves: "", ...changes };
    const isReturn = next.game === left?.game && next.position === left.position && next.seed === left.seed;
    change(isReturn ? left : next);
  }

  return {
    moves: namesOf(line),
    append,
    undo: lastTurn !== undefined ? takeBack : left && !isAhead ? () => change(left) : undefined,
    redo: isAhead ? redo : undefined,
    leaveFor,
  };
}
