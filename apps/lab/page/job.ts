// Long work in a worker of its own. It goes on, and its results stay, while another view is shown.
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "./answers";
import { Searcher } from "./workers";

export interface Run<Plan, Progress> {
  plan: Plan;
  progress: Progress;
  isFinished?: boolean;
}

type Work<Plan, Progress> = (plan: Plan, searcher: Searcher) => AsyncGenerator<Progress | Refusal>;

const REDRAW_MILLISECONDS = 80;

export class Job<Plan, Progress extends object> {
  readonly runs = new Map<string, Run<Plan, Progress>>();
  latest?: Run<Plan, Progress>;
  running?: { plan: Plan; progress?: Progress };
  refused?: { plan: Plan; refusal: Refusal };
  redraw?: () => void;
  readonly #searcher = new Searcher();

  constructor(private readonly work: Work<Plan, Progress>) {}

  async start(plan: Plan): Promise<void> {
    const own: typeof this.running = (this.running = { plan });
    this.refused = undefined;
    this.redraw?.();
    const timer = setInterval(
      () => (this.running === own ? this.redraw?.() : clearInterval(timer)),
      REDRAW_MILLISECONDS,
    );
    for await (const progress of this.work(plan, this.#searcher)) {
      if (this.running !== own) return;
      if ("ok" in progress) this.refused = { plan, refusal: progress as Refusal };
      else own.progress = progress;
    }
    this.stop(true);
  }

  /** A run that was stopped never replaces one that was finished. */
  stop(isFinished = false): void {
    const { plan, progress } = this.running!,
      key = JSON.stringify(plan);
    if (progress && (isFinished || !this.runs.get(key)?.isFinished)) this.runs.set(key, { plan, progress, isFinished });
    this.latest = this.runs.get(key) ?? this.latest;
    this.running = undefined;
    this.#searcher.stop();
    this.redraw?.();
  }
}

export interface Watched<Plan, Progress> {
  /** The one that is under way, or else the plan's, or else the last. */
  run?: Run<Plan, Progress>;
  isOfOtherPlan: boolean;
  isRunning: boolean;
  refusal?: Refusal;
  startOrStop(): void;
}

export function useJob<Plan, Progress extends object>(job: Job<Plan, Progress>, plan: Plan): Watched<Plan, Progress> {
  const [, redraw] = useState({});
  useEffect(() => {
    job.redraw = () => redraw({});
    job.redraw();
    return () => (job.redraw = undefined);
  }, []);
  const key = JSON.stringify(plan);
  const { running } = job;
  const run = running
    ? running.progress && { plan: running.plan, progress: running.progress }
    : (job.runs.get(key) ?? job.latest);
  return {
    run,
    isOfOtherPlan: !!run && JSON.stringify(run.plan) !== key,
    isRunning: !!job.running,
    refusal: JSON.stringify(job.refused?.plan) === key ? job.refused?.refusal : undefined,
    startOrStop: () => (job.running ? job.stop() : void job.start(plan)),
  };
}
