// The search, a step at a time.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Fields, Trace } from "../answers";
import { Drawn } from "../Drawn";
import { useAnswer, useLab } from "../lab";
import { lineTo } from "./nodes";
import { sceneAfter } from "./scene";
import { TreePicture } from "./TreePicture";
import { withLeaf } from "./written";

const STEP_MILLISECONDS = 1400;

/** `game` is undefined for a tree of numbers. A stale tree's leaves must not replace the text that is being typed. */
export function Story({ trace, game, isStale }: { trace: Trace; game?: Fields; isStale: boolean }): JSX.Element {
  const { link, change, words } = useLab();
  const { tree, steps } = trace;
  const within = (step: number): number => Math.max(1, Math.min(steps.length, Math.floor(step) || 1));
  const count = within(Number(link.step)),
    step = steps[count - 1],
    isOver = count === steps.length;
  const looks = useMemo(() => sceneAfter(trace, count), [trace, count]);
  const [isRunning, setRunning] = useState(false);
  const go = (to: number): void => change({ step: String(within(to)) });
  const moves = lineTo(tree, step.node)
    .slice(1)
    .map((node) => tree[node].move)
    .join(" ");
  const position = useAnswer("position", game && { ...game, moves }).answer;

  useEffect(() => {
    if (isOver) setRunning(false);
    const timer = isRunning && !isOver ? setTimeout(() => go(count + 1), STEP_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, count, isOver]);

  // A presenter's clicker sends the page keys.
  onkeydown = (event) => {
    const to = {
      ArrowLeft: count - 1,
      PageUp: count - 1,
      ArrowRight: count + 1,
      PageDown: count + 1,
      Home: 1,
      End: steps.length,
    }[event.key];
    if (
      to === undefined ||
      event.altKey ||
      event.metaKey ||
      (event.target as Element).closest("input, textarea, select")
    )
      return;
    event.preventDefault();
    go(to);
  };
  useEffect(() => () => (onkeydown = null), []);

  const content = (node: number): JSX.Element | string =>
    game || tree[node].count ? (
      looks[node].value
    ) : (
      <input
        aria-label={`${words.leaf} ${tree[node].path}`}
        value={tree[node].shown}
        readOnly={isStale}
        style={{ width: `${tree[node].shown.length + 0.5}ch` }}
        onFocus={(event) => event.currentTarget.select()}
        onChange={({ currentTarget }) =>
          currentTarget.value.trim() && change({ tree: withLeaf(tree, node, currentTarget.value) })
        }
      />
    );
  return (
    <>
      <p id="sentence" class={`sentence ${step.kind}`} aria-live="polite">
        {step.sentence}
      </p>
      <div class="row transport">
        <button id="to-start" aria-label={words.toStart} title={words.toStart} onClick={() => go(1)}>
          «
        </button>
        <button id="back" onClick={() => go(count - 1)}>
          ‹ {words.back}
        </button>
        <button id="next" class="main" onClick={() => go(count + 1)}>
          {words.forward} ›
        </button>
        <button id="to-end" aria-label={words.toEnd} title={words.toEnd} onClick={() => go(steps.length)}>
          »
        </button>
        <button
          id="run"
          onClick={() => {
            if (isOver) go(1);
            setRunning(!isRunning);
          }}
        >
          {isRunning ? words.pause : words.run}
        </button>
        <input
          type="range"
          aria-label={words.stepOf(count, steps.length)}
          min={1}
          max={steps.length}
          value={count}
          onInput={(event) => go(Number(event.currentTarget.value))}
        />
        <small id="progress">{words.stepOf(count, steps.length)}</small>
      </div>
      <div class="stage">
        <TreePicture tree={tree} looks={looks} focus={step.node} content={content} />
        {game && position && (
          <Drawn
            class="beside"
            from={[position]}
            draw={() => drawBoard(readBoards([position.board[0]], position.board[1])[0])}
          />
        )}
      </div>
    </>
  );
}
