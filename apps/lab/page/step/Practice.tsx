// The student does the search.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fields, Trace } from "../answers";
import { useKept, useLab } from "../lab";
import { type Attempt, firstMistake } from "./marking";
import { edgeOf, lineTo } from "./nodes";
import { SCISSORS } from "./picture";
import type { Look } from "./scene";
import { TreePicture } from "./TreePicture";

/** The same for two searches that ask the same of a student, however their trees were typed. */
export function taskOf({ tree, steps }: Trace): string {
  return [tree.map(({ count, value, player }) => [count, value, player]), steps.map(({ node }) => node)].join();
}

/** `game` is undefined for a tree of numbers. */
export function Practice({ trace, engine, game }: { trace: Trace; engine: string; game?: Fields }): JSX.Element {
  const { change, words } = useLab();
  const { tree } = trace;
  const [attempt, onChange] = useKept<Attempt>(taskOf(trace), { values: {}, pruned: {} });
  const [checked, setChecked] = useState<Attempt>();
  const [open, setOpen] = useState(0);
  const isChecked = JSON.stringify(checked) === JSON.stringify(attempt);
  const marked = checked && firstMistake(trace, checked, words);
  const mistake = isChecked ? marked : undefined;
  const looks = tree.map((_, node): Look => ({
    state: lineTo(tree, node).some((above) => attempt.pruned[above]) ? "pruned" : "done",
    value: "",
  }));
  function check(): void {
    setChecked(attempt);
    setOpen(firstMistake(trace, attempt, words)?.node ?? open);
  }

  const task = [words.task, trace.hasWindows && words.cutTask, trace.range, trace.range && words.rangeTask]
    .filter(Boolean)
    .join(" ");
  const content = (node: number): JSX.Element | string =>
    !tree[node].count ? (
      tree[node].shown
    ) : (
      <input
        aria-label={words.valueOf(tree[node].path)}
        value={attempt.values[node] ?? ""}
        placeholder="?"
        style={{ width: `${(attempt.values[node]?.length ?? 0) + 0.5}ch` }}
        maxLength={24}
        onInput={({ currentTarget }) =>
          onChange({ ...attempt, values: { ...attempt.values, [node]: currentTarget.value } })
        }
        onKeyDown={({ key }) => key === "Enter" && check()}
      />
    );
  const edge = (node: number): JSX.Element => (
    <button
      data-prune={node}
      aria-label={words.prune(tree[node].path)}
      aria-pressed={!!attempt.pruned[node]}
      onClick={() => onChange({ ...attempt, pruned: { ...attempt.pruned, [node]: !attempt.pruned[node] } })}
    >
      {attempt.pruned[node] ? SCISSORS : edgeOf(tree[node])}
    </button>
  );
  return (
    <>
      <p id="sentence" class={`sentence ${!isChecked ? "" : mistake ? "cut" : "end"}`} aria-live="polite">
        {isChecked ? (mistake?.why ?? words.allRight) : task}
      </p>
      <div class="row transport">
        <button id="check" class="main" onClick={check}>
          {words.check}
        </button>
        {mistake && (
          <button id="show-step" onClick={() => change({ practise: "", engine, step: String(mistake.step) })}>
            {words.showStep}
          </button>
        )}
      </div>
      <TreePicture {...{ tree, looks, game, open, content, edge }} focus={marked?.node} shown={open} onOpen={setOpen} />
    </>
  );
}
