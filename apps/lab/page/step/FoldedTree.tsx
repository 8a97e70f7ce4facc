// The path from the root with the siblings along it, always in type that can be read.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLab } from "../lab";
import { CARD_HEIGHT, type Card, fold } from "./folding";
import { MARKS, edgeOf, lineTo } from "./nodes";
import { type PictureProps, SCISSORS, Window, shapeClass, stateClasses } from "./picture";

export function FoldedTree(props: PictureProps & { width: number; height: number }): JSX.Element {
  const { tree, looks, focus, open, onOpen, content, edge, width, height } = props;
  const { words } = useLab();
  const sight = JSON.stringify([tree.length, open, focus, width, height]);
  const [turned, setTurned] = useState({ sight, turns: {} as Record<number, number> });
  const turns = turned.sight === sight ? turned.turns : {};
  const { cards, flaps, height: needed } = fold(tree, looks, { open, focus, turns, width, height });

  const line = new Set([...lineTo(tree, open), ...lineTo(tree, focus ?? 0)]);
  const classes = (node: number): string => stateClasses(looks[node], line.has(node));
  const placed = new Map(cards.map((card) => [card.node, card]));

  function branch({ node, x, y, isInFirstLine }: Card): JSX.Element | undefined {
    const above = placed.get(tree[node].parent);
    if (!above || !(isInFirstLine || line.has(node))) return undefined;
    const half = CARD_HEIGHT / 2;
    return <line key={node} class={classes(node)} x1={above.x} y1={above.y + half} x2={x} y2={y - half} />;
  }

  function card({ node, x, y, width }: Card): JSX.Element {
    const { count, player, path } = tree[node];
    const isShut = count > 0 && !lineTo(tree, open).includes(node);
    // A button's click must not move it from under the finger.
    const unfold = ({ target }: Event): void => void ((target as Element).closest("button") || onOpen(node));
    return (
      <div
        key={node}
        data-node={node}
        class={`node card ${shapeClass(tree[node])} ${classes(node)} ${node === focus ? "focus" : ""} ${isShut ? "shut" : ""}`}
        style={{ left: x, top: y, width }}
        title={isShut ? `${words.unfold} ${path}` : path}
        tabIndex={count && !edge ? 0 : undefined}
        onClick={unfold}
        onFocusIn={unfold}
      >
        <span class="move">
          {looks[node].isCutOff ? <b class="scissors">{SCISSORS}</b> : count > 0 && MARKS[player]}{" "}
          {edge && node ? edge(node) : edgeOf(tree[node])}
        </span>
        <span class="worth">{content(node)}</span>
        <Window look={looks[node]} />
      </div>
    );
  }

  return (
    <div class="frame" style={{ minHeight: needed }}>
      <div class="picture">
        <svg aria-hidden="true">{cards.map(branch)}</svg>
        {cards.map(card)}
        {flaps.map(({ level, side, count, x, y }) => (
          <button
            key={`${level} ${side}`}
            class="flap"
            style={{ left: x, top: y }}
            aria-label={words.moreMoves(count)}
            onClick={() => setTurned({ sight, turns: { ...turns, [level]: (turns[level] ?? 0) + side } })}
          >
            {side < 0 ? `‹${count}` : `${count}›`}
          </button>
        ))}
      </div>
    </div>
  );
}
