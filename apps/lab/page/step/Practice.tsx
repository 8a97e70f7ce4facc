// The student does the search.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Trace } from "../answers";
import { useLab } from "../lab";
import { type Attempt, type Mistake, firstMistake } from "./marking";
import { lineTo } from "./nodes";
import type { Look } from "./scene";
import { TreePicture } from "./TreePicture";

export function Practice({
  trace,
  attempt,
  onChange,
}: {
  trace: Trace;
  attempt: Attempt;
  onChange(attempt: Attempt): void;
}): JSX.Element {
  const { change, words } = useLab();
  const { tree } = trace;
  const [checked, setVerdict] = useState<{ attempt: string; mistake?: Mistake }>();
  const verdict = checked?.attempt === JSON.stringify(attempt) ? checked : undefined;
  const mistake = verdict?.mistake;
  const looks = tree.map((_, node): Look => ({
    state: lineTo(tree, node).some((above) => attempt.pruned[above]) ? "pruned" : "done",
    value: "",
  }));
  const check = (): void =>
    setVerdict({ attempt: JSON.stringify(attempt), mistake: firstMistake(trace, attempt, words) });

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
      {attempt.pruned[node] ? "✂\ufe0e" : tree[node].label}
    </button>
  );
  return (
    <>
      <p id="sentence" class={`sentence ${!verdict ? "" : mistake ? "cut" : "end"}`} aria-live="polite">
        {verdict ? (mistake?.why ?? words.allRight) : `${words.task} ${trace.hasWindows ? words.cutTask : ""}`}
      </p>
      <div class="row transport">
        <button id="check" class="main" onClick={check}>
          {words.check}
        </button>
        {mistake && (
          <button id="show-step" onClick={() => change({ practise: "", step: String(mistake.step) })}>
            {words.showStep}
          </button>
        )}
      </div>
      <div class="stage">
        <TreePicture tree={tree} looks={looks} focus={checked?.mistake?.node} content={content} edge={edge} />
      </div>
    </>
  );
}
