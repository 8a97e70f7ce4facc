// What `plymeter growth --budget` measures, a depth at a time.
import { csvFormat } from "d3-dsv";
import type { Level, Refusal } from "../answers";
import { thinker } from "../workers";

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
}

export interface Progress {
  curves: Curve[];
  /** Undefined at the end. */
  searching?: [engine: string, depth: number];
  refusal?: Refusal;
}

const DEEPEST = 64;

export async function* measure({ game, engines, budget }: Plan): AsyncGenerator<Progress> {
  const curves = engines.map((engine): Curve => ({ engine, levels: [] }));
  for (let depth = 1; depth <= DEEPEST; depth++) {
    for (const [seat, curve] of curves.entries()) {
      const last = curve.levels.at(-1);
      if (curve.levels.length < depth - 1 || (last && last.decided === last.positions)) continue;
      yield { curves, searching: [curve.engine, depth] };
      const reply = await thinker.ask("growth", {
        game,
        engine: curve.engine,
        depth,
        budget: budget || " ",
        seat: seat % 3,
      });
      if (!reply.ok) return yield { curves, refusal: reply };
      if (!reply.level) continue;
      curve.levels.push(reply.level);
      const fit = await thinker.ask("fit", { leaves: curve.levels.map(({ leaves }) => leaves).join(" ") });
      curve.factor = fit.ok ? fit.factor : undefined;
    }
  }
  yield { curves };
}

/** With the columns of means.csv. */
export function toCsv(game: string, curves: Curve[]): string {
  const rows = curves.flatMap(({ engine, levels }) =>
    levels.map((level, i) => ({ game, engine, depth: i + 1, timeouts: 0, ...level })),
  );
  return `${csvFormat(rows, ["game", "engine", "depth", "positions", "timeouts", "nodes", "leaves", "seconds", "decided"])}\n`;
}

const quoted = (word: string): string => (/^[\w:=,.-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

export function toCommand({ game, engines, budget }: Plan): string {
  return ["plymeter", "growth", game, ...engines.flatMap((engine) => ["-e", engine]), "--budget", budget]
    .map(quoted)
    .join(" ");
}
