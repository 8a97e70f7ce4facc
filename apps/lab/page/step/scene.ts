// How the tree looks after some of its steps.
import type { Step, Trace } from "../answers";
import { childrenOf, lineTo, valueOf } from "./nodes";

export interface Look {
  state: "waiting" | "open" | "done" | "pruned";
  /** Its final value, or its best so far. */
  value: string;
  /** While the search is in it or below it. */
  window?: [alpha: string, beta: string];
  isBest?: boolean;
  isCutOff?: boolean;
}

export function sceneAfter({ tree, steps, hasWindows }: Trace, count: number): Look[] {
  const looks = tree.map((node): Look => ({ state: "waiting", value: node.count ? "" : node.shown }));
  const latest = new Map<number, Step>();
  function prune(node: number): void {
    looks[node].state = "pruned";
    childrenOf(tree, node).forEach(prune);
  }
  for (const step of steps.slice(0, count)) {
    latest.set(step.at, step);
    looks[step.at] = { state: "open", value: step.best < 0 ? "" : tree[step.best].shown };
    if (step.kind === "return" || step.kind === "end")
      looks[step.node] = { state: "done", value: valueOf(tree[step.node]) };
    if (step.kind !== "cut") continue;
    looks[step.node].value = valueOf(tree[step.node]);
    for (const child of childrenOf(tree, step.node).filter((child) => looks[child].state === "waiting")) {
      prune(child);
      looks[child].isCutOff = true;
    }
  }
  const last = steps[count - 1];
  if (last.kind === "end") {
    for (let node = last.best; node >= 0; node = latest.get(node)?.best ?? -1) looks[node].isBest = true;
  } else if (hasWindows) {
    for (const node of lineTo(tree, last.at))
      looks[node].window = [latest.get(node)!.alpha.shown, latest.get(node)!.beta.shown];
  }
  return looks;
}
