// A board whose cells can be clicked, and whose pieces can be dragged.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Drawn } from "../Drawn";

export interface Spot {
  cell: number;
  /** In a row of them. */
  counter: number;
}

interface Props {
  board: DrawnBoard;
  classOf(cell: number): string;
  canLift(cell: number): boolean;
  onLift(cell: number): void;
  /** By a click, or at the end of a drag. */
  onPoint(spot: Spot): void;
}

const LEAST_DRAG = 8;

function spotAt({ clientX, clientY }: PointerEvent): Spot | undefined {
  const { cell, counter } = (document.elementFromPoint(clientX, clientY) as SVGElement | null)?.dataset ?? {};
  return cell ? { cell: Number(cell), counter: Number(counter) } : undefined;
}

export function PointedBoard({ board, classOf, canLift, onLift, onPoint }: Props): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const press = useRef<{ cell: number; x: number; y: number; size: number; isLifted?: boolean }>();
  const [carried, setCarried] = useState<{ cell: number; left: number; top: number; width: number }>();

  // The cells stay the same elements, since a touch ends with the one that it began on.
  useLayoutEffect(() => {
    for (const target of place.current!.querySelectorAll<SVGElement>("[data-cell]"))
      target.parentElement!.setAttribute("class", classOf(Number(target.dataset.cell)));
  });

  function begin(event: PointerEvent): void {
    const spot = event.button ? undefined : spotAt(event);
    const size = (event.target as Element).getBoundingClientRect().width;
    press.current = spot && { cell: spot.cell, x: event.clientX, y: event.clientY, size };
  }

  function drag({ clientX, clientY, pointerId }: PointerEvent): void {
    const from = press.current;
    if (!from) return;
    if (!from.isLifted && canLift(from.cell) && Math.hypot(clientX - from.x, clientY - from.y) > LEAST_DRAG) {
      from.isLifted = true;
      place.current!.setPointerCapture(pointerId);
      onLift(from.cell);
    }
    if (from.isLifted) setCarried({ cell: from.cell, left: clientX, top: clientY, width: from.size });
  }

  function end(event: PointerEvent): void {
    const from = press.current,
      spot = event.type === "pointerup" ? spotAt(event) : undefined;
    press.current = undefined;
    setCarried(undefined);
    if (from && spot && (spot.cell === from.cell) !== !!from.isLifted) onPoint(spot);
  }

  // Elsewhere a finger scrolls the page.
  function holdPage(event: TouchEvent): void {
    if (press.current && canLift(press.current.cell)) event.preventDefault();
  }

  return (
    <div
      id="board"
      ref={place}
      onPointerDown={begin}
      onPointerMove={drag}
      onPointerUp={end}
      onPointerCancel={end}
      onTouchStart={holdPage}
    >
      <Drawn from={[board]} draw={() => drawBoard(board, classOf)} />
      {carried && typeof board !== "string" && (
        <Drawn
          class="carried"
          style={{ left: carried.left, top: carried.top, width: carried.width }}
          from={[carried.cell]}
          draw={() => drawPiece(board.cells[carried.cell].piece)}
        />
      )}
    </div>
  );
}
