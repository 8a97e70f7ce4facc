// Nodes against depth, plotted as the searches finish.
import { dot, line, plot, text } from "@observablehq/plot";
import type { JSX } from "preact";
import { Command } from "../Command";
import { Drawn } from "../Drawn";
import { SpecField, TextField } from "../fields";
import { useJob } from "../job";
import { messageFor, useAnswer, useLab } from "../lab";
import type { Words } from "../words";
import { type Curve, type Plan, measuring, toCsv, toOperands, toReaches } from "./curves";

// The reports' colours.
const COLOURS = [
  "#d55e00",
  "#1f83c8",
  "#009e73",
  "#e69f00",
  "#cc79a7",
  "#56b4e9",
  "#8f6fe8",
  "#d6336c",
  "#999933",
  "#888888",
];

function drawPlot(curves: Curve[], colourOf: (engine: string) => string, words: Words, width: number): Element {
  const points = curves.flatMap(({ engine, levels }) =>
    levels.map(({ nodes }, i) => ({ engine, nodes, depth: i + 1, isLast: i + 1 === levels.length })),
  );
  const deepest = Math.max(6, ...points.map(({ depth }) => depth)),
    most = Math.max(1000, ...points.map(({ nodes }) => nodes));
  const place = { x: "depth", y: "nodes", z: "engine" },
    colour = ({ engine }: { engine: string }): string => colourOf(engine);
  return plot({
    width,
    height: Math.min(Math.max(320, innerHeight - 400), 0.95 * width),
    marginLeft: 56,
    marginBottom: 52,
    marginTop: 40,
    marginRight: 44,
    style: { fontSize: "15px" },
    ariaLabel: words.meanNodes,
    color: { type: "identity" },
    x: {
      label: words.depth,
      domain: [1, deepest],
      ticks: Math.min(deepest - 1, width / 60),
      tickFormat: "d",
      labelAnchor: "center",
    },
    y: {
      label: words.meanNodes,
      type: "log",
      domain: [1, 3 * most],
      grid: true,
      ticks: Array.from({ length: Math.log10(3 * most) + 1 }, (_, power) => 10 ** power),
      tickFormat: "~s",
    },
    marks: [
      line(points, { ...place, stroke: colour, strokeWidth: 3 }),
      dot(points, { ...place, fill: colour, r: 4.5 }),
      text(width > 600 ? points.filter(({ isLast }) => isLast) : [], {
        ...place,
        text: "engine",
        fill: colour,
        dy: -16,
        fontWeight: 600,
      }),
    ],
  });
}

export function MeasureView(): JSX.Element {
  const { link, change, words, catalogue } = useLab();
  const names = catalogue.engines.filter((engine) => engine.searchesToDepth).map(({ name }) => name);
  const plan: Plan = {
    game: link.measure,
    engines: names.filter((name) => link.engines.split(/[\s,]+/).includes(name)),
    budget: link.budget,
  };
  const { run, isOfOtherPlan, isRunning, refusal, startOrStop } = useJob(measuring, plan);
  const searching = run?.progress.searching;
  const isDone = run && !searching && !isRunning;
  const told = useAnswer(
    "reaches",
    isDone ? { budget: run.plan.budget, reaches: toReaches(run.progress.curves) } : undefined,
  );
  const finding = isDone && told.isCurrent ? told.answer : undefined;
  const status = searching
    ? isRunning
      ? words.measuring(...searching)
      : words.stopped
    : run
      ? finding?.headline
      : words.invitation;

  const curves = run?.progress.curves ?? [],
    colourOf = (engine: string): string => COLOURS[names.indexOf(engine) % COLOURS.length];
  const toggle = (name: string): void =>
    change({ engines: names.filter((each) => plan.engines.includes(each) !== (each === name)).join(" ") });
  return (
    <main>
      <section>
        <p id="status" class={`sentence ${isOfOtherPlan ? "stale" : ""}`} aria-live={isRunning ? "off" : "polite"}>
          {status}
        </p>
        <div class="row">
          <button id="start" class="main" disabled={!isRunning && !plan.engines.length} onClick={startOrStop}>
            {isRunning ? words.stop : words.start}
          </button>
          {run && (
            <a
              id="download"
              class="button"
              download="means.csv"
              href={`data:text/csv;charset=utf-8,${encodeURIComponent(toCsv(run.plan.game, curves))}`}
            >
              {words.download}
            </a>
          )}
          {isOfOtherPlan && <small id="earlier">{words.earlierSettings}</small>}
        </div>
        <div class={`results ${isOfOtherPlan ? "stale" : ""}`}>
          <Drawn id="plot" from={[run?.progress, words]} draw={(width) => drawPlot(curves, colourOf, words, width)} />
          {run && (
            <table id="factors">
              <caption>{run.plan.game}</caption>
              <tr>
                <td />
                <th>{words.depth}</th>
                <th>{words.nodes}</th>
                <th>{words.branching}</th>
              </tr>
              {curves.map(({ engine, levels, factor }) => (
                <tr>
                  <th scope="row">
                    <span style={{ color: colourOf(engine) }}>●</span> {engine}
                  </th>
                  <td>{levels.length}</td>
                  <td>{words.number(levels.at(-1)?.nodes ?? 0)}</td>
                  <td>{factor ? words.number(factor) : "–"}</td>
                </tr>
              ))}
            </table>
          )}
          <div id="proofs">
            {Object.entries(finding?.proofs ?? {}).map(
              ([engine, proofs]) =>
                proofs && (
                  <small>
                    {engine}.{proofs}
                  </small>
                ),
            )}
          </div>
          <small>{words.branchingKey}</small>
          <Command operands={toOperands(run?.plan ?? plan)} />
        </div>
      </section>
      <aside>
        <SpecField
          id="measure"
          label={words.game}
          value={link.measure}
          entries={catalogue.games}
          onChange={(game) => change({ measure: game })}
          message={messageFor(refusal, "game")}
        />
        <fieldset>
          <legend>{words.engines}</legend>
          {names.map((name) => (
            <label>
              <input type="checkbox" value={name} checked={plan.engines.includes(name)} onChange={() => toggle(name)} />{" "}
              {name}
            </label>
          ))}
          {messageFor(refusal, "engine") && (
            <p class="message" role="alert">
              {refusal!.message}
            </p>
          )}
        </fieldset>
        <TextField
          id="budget"
          label={words.nodeBudget}
          value={link.budget}
          onChange={(budget) => change({ budget })}
          message={messageFor(refusal, "budget")}
        />
      </aside>
    </main>
  );
}
