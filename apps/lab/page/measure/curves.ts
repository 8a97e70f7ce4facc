// What `plymeter growth --budget` measures, a depth at a time.
import { csvFormat } from "d3-dsv";
import type { Level, Refusal } from "../answers";
import { Job } from "../job";
import type { Searcher } from "../workers";

export interface Plan {
  game: string;
  engines: string[];
  budget: string;
}

export interface Curve {
  engine: string;
  /** From depth 1. */
  levels: Level[];
  factor?: number;
  hasPassedBudget?: boolean;
}

export interface Progress {
  curves: Curve[];
  /** Undefined at the end. */
  searching?: [engine: string, depth: number];
}

const DEEPEST = 64;

async function* measure({ game, engines, budget }: Plan, searcher: Searcher): AsyncGenerator<Progress | Refusal> {
  const curves = engines.map((engine): Curve => ({ engine, levels: [] }));
  for (let depth = 1; depth <= DEEPEST; depth++) {
    for (const [seat, curve] of curves.entries()) {
      const last = curve.levels.at(-1);
      if (curve.hasPassedBudget || (last && last.decided === last.positions)) continue;
      if (depth > 1) yield { curves, searching: [curve.engine, depth] };
      const reply = await searcher.ask("growth", {
        game,
        engine: curve.engine,
        depth,
        budget: budget || " ",
        seat: seat % 3,
      });
      if (!reply.ok) return yield reply;
      curve.hasPassedBudget = !reply.level;
      if (!reply.level) continue;
      curve.levels.push(reply.level);
      const fit = await searcher.ask("fit", { leaves: curve.levels.map(({ leaves }) => leaves).join(" ") });
      curve.factor = fit.ok ? fit.factor : undefined;
    }
  }
  yield { curves };
}

export const measuring = new Job(measure);

/** As the question `reaches` takes them. */
export function toReaches(curves: Curve[]): string {
  return curves
    .flatMap(({ engine, levels, hasPassedBudget }) => {
      const { positions = 0, decided = 0 } = levels.at(-1) ?? {};
      return [engine, levels.length, Number(!!hasPassedBudget), positions, decided];
    })
    .join(" ");
}

/** With the columns of means.csv. */
export function toCsv(game: string, curves: Curve[]): string {
  const rows = curves.flatMap(({ engine, levels }) =>
    levels.map((level, i) => ({ game, engine, depth: i + 1, timeouts: 0, ...level })),
  );
  return `${csvFormat(rows, ["game", "engine", "depth", "positions", "timeouts", "nodes", "leaves", "seconds", "decided"])}\n`;
}

export function toOperands({ game, engines, budget }: Plan): string[] {
  return ["growth", game, ...engines.flatMap((engine) => ["-e", engine]), "--budget", budget];
}
