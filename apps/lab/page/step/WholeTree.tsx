// A tree that can be panned, zoomed and folded. Nodes are HTML, so that they can hold fields.
import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TreeNode } from "../answers";
import { useLab } from "../lab";
import { type Camera, mountCamera } from "./camera";
import { MARKS, childrenOf, edgeOf, lineTo } from "./nodes";
import { type PictureProps, SCISSORS, Window, shapeClass, stateClasses } from "./picture";

const ROW = 100;
const SMALL_TREE = 31;
const MOST_UNFOLDED = 130;
const LEAST_READABLE = 0.6;

const columnOf = (tree: TreeNode[]): number =>
  Math.max(52, 18 + 12 * tree.reduce((most, node) => Math.max(most, node.shown.length + (node.count ? 1 : 0)), 0));

export const fitsWhole = (tree: TreeNode[], width: number): boolean =>
  LEAST_READABLE * 1.1 * columnOf(tree) * tree.filter(({ count }) => !count).length <= width;

export function WholeTree({ tree, looks, focus, onOpen, content, edge }: PictureProps): JSX.Element {
  const { words } = useLab();
  const frame = useRef<HTMLDivElement>(null),
    picture = useRef<HTMLDivElement>(null),
    camera = useRef<Camera>();
  const [chosen, setChosen] = useState<Record<number, boolean>>({});

  // A large tree opens only where the search is.
  const line = lineTo(tree, focus ?? 0);
  const isOpen = (node: number): boolean =>
    (line.includes(node) && node !== focus) || (chosen[node] ?? (tree.length <= MOST_UNFOLDED || line.includes(node)));
  const column = columnOf(tree);
  const placed = tidyTree<number>()
    .nodeSize([column, ROW])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.2))(
      hierarchy(0, (node) => (isOpen(node) ? childrenOf(tree, node) : [])),
    )
    .descendants();
  const xs = placed.map(({ x }) => x),
    plies = lineTo(tree, tree.length - 1).length - 1;
  const box = {
    left: Math.min(...xs) - 0.6 * column,
    right: Math.max(...xs) + 0.6 * column,
    top: -45,
    bottom: Math.max(Math.min(plies, 4) * ROW, ...placed.map(({ y }) => y)) + 45,
  };
  const focused = placed.find(({ data }) => data === (focus ?? 0))!;

  useLayoutEffect(() => {
    camera.current = mountCamera(frame.current!, picture.current!);
  }, []);
  const latestFit = useRef<() => void>(undefined!);
  latestFit.current = () => {
    camera.current!.fit(box, LEAST_READABLE);
    camera.current!.follow(focused.x, focused.y);
  };
  const shape = tree.map((node) => node.count).join();
  useLayoutEffect(() => {
    setChosen({});
    const fit = (): void => latestFit.current();
    fit();
    let width = frame.current!.clientWidth;
    const observer = new ResizeObserver(() => width !== (width = frame.current!.clientWidth) && fit());
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, [shape]);
  useLayoutEffect(() => camera.current!.follow(focused.x, focused.y), [shape, focus]);

  // The browser would scroll the frame to a field that the keyboard reaches outside it.
  const reveal = (x: number, y: number) => (): void => camera.current!.follow(x, y);
  const classes = (node: number): string => stateClasses(looks[node], focus !== undefined && line.includes(node));
  return (
    <>
      <div class="frame whole" ref={frame}>
        <div class="picture" ref={picture}>
          <svg aria-hidden="true">
            {placed.slice(1).map(({ data, x, y, parent }) => (
              <line key={data} class={classes(data)} x1={parent!.x} y1={parent!.y} x2={x} y2={y} />
            ))}
          </svg>
          {placed.map(({ data: node, x, y, parent }) => {
            const { count, player, name } = tree[node];
            return (
              <div key={node} onFocusIn={reveal(x, y)}>
                {parent && (
                  <div class={`edge ${classes(node)}`} style={{ left: x + 0.42 * (parent.x - x), top: y - 0.42 * ROW }}>
                    {edge ? edge(node) : looks[node].isCutOff ? <b class="scissors">{SCISSORS}</b> : edgeOf(tree[node])}
                  </div>
                )}
                <div
                  data-node={node}
                  onFocusIn={() => onOpen(node)}
                  class={`node ${shapeClass(tree[node])} ${classes(node)} ${node === focus ? "focus" : ""}`}
                  style={{ left: x, top: y, minWidth: column - 10 }}
                >
                  {count > 0 && (
                    <span class="who">
                      {MARKS[player]}
                      {!parent && name}
                    </span>
                  )}
                  {content(node)}
                  <Window look={looks[node]} />
                  {count > 0 && tree.length > SMALL_TREE && (
                    <button
                      class="fold"
                      aria-label={`${isOpen(node) ? words.fold : words.unfold} ${tree[node].path}`}
                      aria-expanded={isOpen(node)}
                      onClick={() => setChosen({ ...chosen, [node]: !isOpen(node) })}
                    >
                      {isOpen(node) ? "−" : "+"}
                    </button>
                  )}
                </div>
              </div>
            );
          })}
        </div>
      </div>
      <div class="zoom">
        <button id="zoom-out" aria-label={words.zoomOut} onClick={() => camera.current!.scale(1 / 1.4)}>
          −
        </button>
        <button id="zoom-in" aria-label={words.zoomIn} onClick={() => camera.current!.scale(1.4)}>
          +
        </button>
        <button id="fit" onClick={() => camera.current!.fit(box, 0.02)}>
          {words.fit}
        </button>
      </div>
    </>
  );
}
