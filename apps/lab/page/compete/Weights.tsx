// A slider for each term of a game's evaluation.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Term } from "../answers";
import { useAnswer, useLab } from "../lab";
import { unnamed, weightIn, withWeight, withoutWeights } from "./specs";

const numberIn = (text: string): number => Number(text.trim().replace(",", ".").replace("−", "-") || NaN);

function Slider({
  term,
  weight,
  onChange,
}: {
  term: Term;
  weight: number;
  onChange(weight: number): void;
}): JSX.Element {
  const reach = Math.max(10, 3 * Math.abs(term.weight));
  // What is being typed stays as it is, though "0." is the weight 0.
  const [draft, setDraft] = useState<string>();
  function type(text: string): void {
    setDraft(text);
    if (Number.isFinite(numberIn(text))) onChange(numberIn(text));
  }
  return (
    <div class={`weight ${weight === term.weight ? "" : "moved"}`}>
      <label for={`weight-${term.name}`}>
        <b>{term.name}</b> {term.meaning.replaceAll("`", "")}
      </label>
      <input
        type="range"
        aria-label={term.name}
        min={-reach}
        max={reach}
        value={weight}
        onInput={({ currentTarget }) => (setDraft(undefined), onChange(currentTarget.valueAsNumber))}
      />
      <input
        id={`weight-${term.name}`}
        aria-invalid={!Number.isFinite(numberIn(draft ?? "0"))}
        value={draft ?? weight}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => setDraft(undefined)}
      />
    </div>
  );
}

export function Weights(): JSX.Element {
  const { link, change, words } = useLab();
  const terms = useAnswer("terms", { game: link.compete }).answer?.terms;
  if (terms?.length === 0) return <small id="weights">{words.noWeights}</small>;
  return (
    <div id="weights">
      <small>{words.weightsKey}</small>
      {terms?.map((term) => (
        <Slider
          key={term.name}
          term={term}
          weight={weightIn(link.mine, term.name) ?? term.weight}
          onChange={(weight) =>
            change({ mine: withWeight(link.mine, term.name, weight === term.weight ? undefined : weight) })
          }
        />
      ))}
      <div class="row">
        <button id="reset" onClick={() => change({ mine: withoutWeights(link.mine) })}>
          {words.resetWeights}
        </button>
        <button id="make-rival" onClick={() => change({ rival: unnamed(link.mine) })}>
          {words.makeRival}
        </button>
      </div>
    </div>
  );
}
