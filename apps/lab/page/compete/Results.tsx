// A match so far: its score, the narrowing of its interval, and its games.
import { areaY, line, plot, ruleY } from "@observablehq/plot";
import type { JSX } from "preact";
import type { PlayedGame } from "../answers";
import { Drawn } from "../Drawn";
import type { Run } from "../job";
import { useLab } from "../lab";
import type { Words } from "../words";
import type { Plan, Progress } from "./match";

const RESULTS = ["lost", "drawn", "won"] as const;

function drawPlot({ size, standings }: Progress, words: Words, width: number): Element {
  const x = (_: unknown, pair: number): number => 2 * (pair + 1);
  return plot({
    width,
    height: Math.min(Math.max(240, innerHeight - 470), 0.8 * width),
    marginLeft: 56,
    marginBottom: 48,
    marginTop: 36,
    marginRight: 24,
    style: { fontSize: "15px" },
    ariaLabel: words.share,
    x: {
      label: words.games,
      domain: [0, size],
      ticks: Math.min(size / 2, width / 90),
      tickFormat: "d",
      labelAnchor: "center",
    },
    y: { label: words.share, domain: [0, 1], grid: true, ticks: [0, 0.25, 0.5, 0.75, 1], tickFormat: "%" },
    marks: [
      areaY(standings, { x, y1: "low", y2: "high", fill: "var(--accent)", fillOpacity: 0.2 }),
      ruleY([0.5], { strokeDasharray: "5 4" }),
      line(standings, { x, y: "score", stroke: "var(--accent)", strokeWidth: 3 }),
    ],
  });
}

export function Results({ run: { plan, progress } }: { run: Run<Plan, Progress> }): JSX.Element {
  const { change, words } = useLab();
  const { games, standings } = progress;
  const [losses, draws, wins] = RESULTS.map(
    (_, points) => games.filter(({ halfPoints }) => halfPoints === points).length,
  );

  function open({ opening, moves, side }: PlayedGame): void {
    const [first, second] = side ? [plan.rival, plan.mine] : [plan.mine, plan.rival];
    const { game, limit, amount } = plan;
    change({ view: "play", game, position: opening, moves, first, second, limit, amount });
  }

  return (
    <>
      <p id="score">{standings.length > 0 && words.standing(wins, draws, losses, standings.at(-1)!)}</p>
      <Drawn id="plot" from={[plan, games.length, words]} draw={(width) => drawPlot(progress, words, width)} />
      <small>
        {words.matchKey} {progress.isShort && words.fewOpenings(progress.size / 2)}
      </small>
      <div id="games" role="group" aria-label={words.games}>
        {games.map((game, i) => (
          <button class={RESULTS[game.halfPoints]} title={words.openGame(i + 1)} onClick={() => open(game)}>
            {["0", "½", "1"][game.halfPoints]}
          </button>
        ))}
      </div>
    </>
  );
}
