// What `plymeter tournament` plays between two engines, a pair of games at a time.
import type { Bilingual, PlayedGame, Refusal, Standing } from "../answers";
import { Job } from "../job";
import type { Searcher } from "../workers";

export interface Plan {
  game: string;
  mine: string;
  rival: string;
  limit: "nodes" | "depth";
  amount: string;
  pairs: string;
  seed: string;
}

export interface Progress {
  size: number;
  isShort: boolean;
  games: PlayedGame[];
  /** After each pair. */
  standings: Standing[];
  /** At the end. */
  verdict?: string;
  headline?: Bilingual;
}

async function* compete(plan: Plan, searcher: Searcher): AsyncGenerator<Progress | Refusal> {
  const { game, mine, rival, limit, amount, pairs, seed } = plan;
  const match = await searcher.ask("match", {
    game,
    mine,
    rival,
    [limit]: amount || " ",
    pairs: pairs || " ",
    seed: seed || " ",
  });
  if (!match.ok) return yield match;
  const progress: Progress = { size: match.games, isShort: match.isShort, games: [], standings: [] };
  yield progress;
  while (progress.games.length < progress.size) {
    const pair = await searcher.ask("pair");
    if (!pair.ok) return yield pair;
    progress.games.push(...pair.games);
    progress.standings.push(pair);
    yield { ...progress, verdict: pair.verdict, headline: pair.headline };
  }
}

export const competing = new Job(compete);

export function toOperands({ game, mine, rival, limit, amount, pairs, seed }: Plan): string[] {
  return ["tournament", game, "-e", mine, "-e", rival, `--${limit}`, amount, "--pairs", pairs, "--seed", seed];
}
