// The search, a step at a time.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Fields, Step, Trace } from "../answers";
import { useLab } from "../lab";
import { Leaf } from "./Leaf";
import { sceneAfter } from "./scene";
import { TreePicture } from "./TreePicture";
import { type Reader, leafIn, withLeaf } from "./written";

const STEP_MILLISECONDS = 1400;

interface Props {
  trace: Trace;
  /** Undefined for a tree of numbers. */
  game?: Fields;
  /** Its leaves must then not replace the text that is being typed. */
  isStale: boolean;
  read: Reader;
}

export function Story({ trace, game, isStale, read }: Props): JSX.Element {
  const { link, change, advance, words } = useLab();
  const { tree, steps } = trace;
  const within = (step: number): number => Math.max(1, Math.min(steps.length, Math.floor(step) || 1));
  const count = within(Number(link.step)),
    step = steps[count - 1],
    isOver = count === steps.length;
  const looks = useMemo(() => sceneAfter(trace, count), [trace, count]);
  const [isRunning, setRunning] = useState(false);
  const go = (to: number): void => advance({ step: String(within(to)) });
  const [browsed, setBrowsed] = useState<{ step: Step; node: number }>();
  const opened = browsed?.step === step ? browsed.node : undefined;
  const [refused, setRefused] = useState<{ step: Step; typed: string; cause?: string }>();

  async function setLeaf(leaf: number, typed: string): Promise<boolean> {
    const number = leafIn(typed);
    const text = number && (await withLeaf(link.tree, tree, leaf, number, read));
    const reply = text ? await read(text) : undefined;
    if (reply?.ok) change({ tree: text });
    setRefused(reply?.ok ? undefined : { step, typed, cause: reply?.message });
    return !!reply?.ok;
  }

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
    const isForField = !event.key.startsWith("Page") && (event.target as Element).closest("input, textarea, select");
    if (to === undefined || event.altKey || event.metaKey || isForField) return;
    event.preventDefault();
    go(to);
  };
  useEffect(() => () => (onkeydown = null), []);

  const content = (node: number): JSX.Element | string =>
    game || tree[node].count ? (
      looks[node].value
    ) : (
      <Leaf
        label={`${words.leaf} ${tree[node].path}`}
        shown={tree[node].shown}
        isLocked={isStale}
        onBegin={() => setRunning(false)}
        commit={(typed) => setLeaf(node, typed)}
      />
    );
  return (
    <>
      <p id="sentence" class={`sentence ${step.kind}`} aria-live="polite">
        {refused?.step === step ? (
          <span class="message" role="alert">
            {words.noLeaf(refused.typed)} {refused.cause}
          </span>
        ) : (
          step.sentence
        )}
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
      <TreePicture
        {...{ tree, looks, game, content }}
        focus={step.node}
        open={opened ?? step.at}
        shown={opened ?? step.node}
        onOpen={(node) => tree[node].count && setBrowsed({ step, node })}
      />
    </>
  );
}
