// A match that says whether a change to the evaluation has helped.
import type { JSX } from "preact";
import { Command } from "../Command";
import { ChoiceField, SpecField, TextField, nameIn } from "../fields";
import { useJob } from "../job";
import { messageFor, useLab } from "../lab";
import type { Link } from "../link";
import { type Plan, competing, toOperands } from "./match";
import { Results } from "./Results";
import { named, withEngine, withoutWeights } from "./specs";
import { Weights } from "./Weights";

const AMOUNTS: Record<string, string> = { nodes: "2000", depth: "2" };

export function CompeteView(): JSX.Element {
  const { link, change, words, catalogue } = useLab();
  const plan: Plan = {
    game: link.compete,
    mine: named(link.mine, "mine"),
    rival: named(link.rival, "rival"),
    limit: link.by === "depth" ? "depth" : "nodes",
    amount: link.each,
    pairs: link.pairs,
    seed: link.matchseed,
  };
  const { run, isOfOtherPlan, isRunning, refusal, startOrStop } = useJob(competing, plan);
  const { games = [], size = 0, headline, verdict } = run?.progress ?? {};
  const status = isRunning
    ? words.playing(games.length, size)
    : run
      ? (headline?.[words.lang] ?? words.matchStopped(games.length, size))
      : words.matchInvitation;
  const setting = (key: keyof Link) => ({ value: link[key], onChange: (value: string) => change({ [key]: value }) });

  function chooseGame(compete: string): void {
    if (nameIn(compete) === nameIn(link.compete)) change({ compete });
    else change({ compete, mine: withoutWeights(link.mine), rival: withoutWeights(link.rival) });
  }

  return (
    <main>
      <section>
        <p
          id="status"
          class={`sentence ${isOfOtherPlan ? "stale" : ""}`}
          data-verdict={isRunning ? undefined : verdict}
          aria-live={isRunning ? "off" : "polite"}
        >
          {status}
        </p>
        <div class="row">
          <button id="start" class="main" onClick={startOrStop}>
            {isRunning ? words.stop : words.playMatch}
          </button>
          {isOfOtherPlan && <small id="earlier">{words.earlierSettings}</small>}
          {refusal && (
            <p id="refusal" class="message" lang="en">
              {refusal.message}
            </p>
          )}
        </div>
        <div class={`results ${isOfOtherPlan ? "stale" : ""}`}>
          {run && <Results run={run} />}
          <Command operands={toOperands(run?.plan ?? plan)} />
        </div>
      </section>
      <aside>
        <SpecField
          id="compete"
          label={words.game}
          value={link.compete}
          entries={catalogue.games}
          onChange={chooseGame}
          message={messageFor(refusal, "game")}
        />
        <Weights />
        <button id="start-below" class="main" disabled={isRunning} onClick={() => (startOrStop(), scrollTo(0, 0))}>
          {words.playMatch}
        </button>
        <SpecField
          id="mine"
          label={words.yourEngine}
          value={link.mine}
          entries={catalogue.engines.filter(({ evaluates }) => evaluates)}
          onChange={(mine) => change({ mine: nameIn(mine) === nameIn(link.mine) ? mine : withEngine(link.mine, mine) })}
          message={messageFor(refusal, "mine")}
        />
        <SpecField
          id="rival"
          label={words.itsRival}
          {...setting("rival")}
          entries={catalogue.engines}
          message={messageFor(refusal, "rival")}
        />
        <div class="row top">
          <ChoiceField
            id="by"
            label={words.budget}
            value={plan.limit}
            choices={[
              ["nodes", words.nodes],
              ["depth", words.depth],
            ]}
            onChange={(by) => change({ by, each: AMOUNTS[by] })}
          />
          <TextField id="each" label={words.amount} {...setting("each")} message={messageFor(refusal, "limit")} />
        </div>
        <div class="row top">
          <TextField id="pairs" label={words.pairs} {...setting("pairs")} message={messageFor(refusal, "pairs")} />
          <TextField
            id="matchseed"
            label={words.seed}
            {...setting("matchseed")}
            message={messageFor(refusal, "seed")}
          />
        </div>
      </aside>
    </main>
  );
}
