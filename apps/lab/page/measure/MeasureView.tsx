// Nodes against depth, plotted as the searches finish.
import { dot, line, plot, text } from "@observablehq/plot";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Drawn } from "../Drawn";
import { SpecField, TextField } from "../fields";
import { messageFor, useLab } from "../lab";
import type { Words } from "../words";
import { thinker } from "../workers";
import { type Curve, type Plan, type Progress, measure, toCommand, toCsv } from "./curves";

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

function findingOf({ curves, searching }: Progress, isRunning: boolean, words: Words): string {
  if (searching) return isRunning ? words.measuring(...searching) : words.stopped;
  const ends = curves.map(({ engine, levels }) => ({ engine, ...levels.at(-1)! })).sort((a, b) => a.nodes - b.nodes);
  if (ends.length > 1 && ends.every(({ decided, positions }) => positions && decided === positions))
    return words.solved(ends[0].engine, ends[0].nodes, ends.at(-1)!.engine, ends.at(-1)!.nodes);
  const ranked = curves.toSorted((a, b) => b.levels.length - a.levels.length),
    first = ranked[0],
    last = ranked.at(-1)!;
  return first === last
    ? words.reached(first.engine, first.levels.length)
    : words.finding(first.engine, first.levels.length, last.engine, last.levels.length);
}

export function MeasureView(): JSX.Element {
  const { link, change, words, catalogue } = useLab();
  const names = catalogue.engines.filter((engine) => engine.searchesToDepth).map(({ name }) => name);
  const plan: Plan = {
    game: link.measure,
    engines: names.filter((name) => link.engines.split(/[\s,]+/).includes(name)),
    budget: link.budget,
  };
  const [running, setRunning] = useState<Plan>();
  const [result, setResult] = useState<Progress & { plan: Plan }>();

  useEffect(() => {
    if (!running) return;
    void (async () => {
      for await (const progress of measure(running)) setResult({ ...progress, plan: running });
      setRunning(undefined);
    })();
    return () => thinker.stop();
  }, [running]);

  const curves = result?.curves ?? [],
    colourOf = (engine: string): string => COLOURS[names.indexOf(engine) % COLOURS.length];
  const toggle = (name: string): void =>
    change({ engines: names.filter((each) => plan.engines.includes(each) !== (each === name)).join(" ") });
  return (
    <main>
      <section>
        <p id="status" class="sentence" aria-live={running ? "off" : "polite"}>
          {result && !result.refusal ? findingOf(result, !!running, words) : words.invitation}
        </p>
        <div class="row">
          <button
            id="start"
            class="main"
            disabled={!running && !plan.engines.length}
            onClick={() => setRunning(running ? undefined : plan)}
          >
            {running ? words.stop : words.start}
          </button>
          {result && curves.some(({ levels }) => levels.length) && (
            <a
              id="download"
              class="button"
              download="means.csv"
              href={`data:text/csv;charset=utf-8,${encodeURIComponent(toCsv(result.plan.game, curves))}`}
            >
              {words.download}
            </a>
          )}
        </div>
        <Drawn id="plot" from={[result, words]} draw={(width) => drawPlot(curves, colourOf, words, width)} />
        {curves.length > 0 && (
          <table id="factors">
            <caption>{result!.plan.game}</caption>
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
        <small>{words.branchingKey}</small>
      </section>
      <aside>
        <SpecField
          id="measure"
          label={words.game}
          value={link.measure}
          entries={catalogue.games}
          onChange={(game) => change({ measure: game })}
          message={messageFor(result?.refusal, "game")}
        />
        <fieldset>
          <legend>{words.engines}</legend>
          {names.map((name) => (
            <label>
              <input type="checkbox" value={name} checked={plan.engines.includes(name)} onChange={() => toggle(name)} />{" "}
              {name}
            </label>
          ))}
          {messageFor(result?.refusal, "engine") && (
            <p class="message" role="alert">
              {result!.refusal!.message}
            </p>
          )}
        </fieldset>
        <TextField
          id="budget"
          label={words.nodeBudget}
          value={link.budget}
          onChange={(budget) => change({ budget })}
          message={messageFor(result?.refusal, "budget")}
        />
        <div>
          <small>{words.inTerminal}</small>
          <pre id="command">{toCommand(plan)}</pre>
        </div>
      </aside>
    </main>
  );
}
