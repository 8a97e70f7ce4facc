// A small tree of numbers is shown whole, and any other folded, unless the other way is asked for.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fields } from "../answers";
import { Board } from "../Board";
import { useAnswer, useKept, useLab } from "../lab";
import { FoldedTree } from "./FoldedTree";
import { lineTo } from "./nodes";
import type { PictureProps } from "./picture";
import { WholeTree, fitsWhole } from "./WholeTree";

/** `game` is undefined for a tree of numbers. Otherwise the board of the node `shown` stands beside it. */
export function TreePicture({ game, shown, ...props }: PictureProps & { game?: Fields; shown: number }): JSX.Element {
  const { words } = useLab();
  const { tree } = props;
  const place = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = place.current!;
      setSize({ width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(place.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  const suitsWhole = !game && fitsWhole(tree, size.width);
  const [isWhole, setWhole] = useKept(`whole ${suitsWhole}`, suitsWhole);

  const moves = lineTo(tree, shown)
    .slice(1)
    .map((node) => tree[node].move)
    .join(" ");
  const position = useAnswer("position", game && { ...game, moves }).answer;
  return (
    <div class="stage">
      <div class="tree">
        <div class="room" ref={place} />
        {size.width > 0 && (isWhole ? <WholeTree {...props} /> : <FoldedTree {...props} {...size} />)}
        <button id="whole" onClick={() => setWhole(!isWhole)}>
          {isWhole ? words.onlyLine : words.wholeTree}
        </button>
      </div>
      {game && (position ? <Board position={position} /> : <div class="beside" />)}
    </div>
  );
}
