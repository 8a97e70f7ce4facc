// Sets a student's values and cuts against the engine's, in the order of its search.
import type { Step, Trace, TreeNode } from "../answers";
import type { Words } from "../words";
import { childrenOf, valueOf } from "./nodes";

export interface Attempt {
  values: Record<number, string>;
  pruned: Record<number, boolean>;
}

export interface Mistake {
  node: number;
  /** From 1. */
  step: number;
  why: string;
}

const plain = (text: string): string =>
  text
    .replace(/[≥≤<>=+\s]/g, "")
    .replace(/[−–]/, "-")
    .replace(",", ".")
    .replace("∞", "inf")
    .toLowerCase();
const numberIn = (text: string): number => Number(plain(text).replace(/inf$/, "Infinity") || NaN);
const agree = (a: string, b: string): boolean => plain(a) === plain(b) || numberIn(a) === numberIn(b);

/** Some courses return the end of the window for a value outside it, and that is right too. A sign may be left out, but not be false. */
function isRight(given: string, { shown, bound }: TreeNode, entry: Step): boolean {
  const [value, alpha, beta] = [shown, entry.alpha, entry.beta].map(numberIn);
  const sign = /[≤<]/.test(given) ? "≤" : /[≥>]/.test(given) ? "≥" : "";
  const isLow = value <= alpha,
    isHigh = value >= beta;
  if (sign && sign !== (bound || (isLow ? "≤" : isHigh ? "≥" : ""))) return false;
  return agree(given, shown) || (isLow && agree(given, entry.alpha)) || (isHigh && agree(given, entry.beta));
}

export function firstMistake({ tree, steps, hasWindows }: Trace, attempt: Attempt, words: Words): Mistake | undefined {
  const entries = new Map<number, Step>(),
    seen = new Set<number>();
  const pathOf = (node: number): string => tree[node].path;
  for (const [index, step] of steps.entries()) {
    const { kind, node } = step,
      mistake = (why: string, at = node): Mistake => ({ node: at, step: index + 1, why });
    if (kind === "enter") entries.set(node, step);
    if (!seen.has(node) && attempt.pruned[node]) {
      const { alpha, beta } = steps[index - 1];
      return mistake(hasWindows ? words.wrongCut(pathOf(node), alpha, beta) : words.noCuts(pathOf(node)));
    }
    seen.add(node);
    const children = childrenOf(tree, node);
    if (kind === "cut") {
      const missed = children.find((child) => !seen.has(child) && !attempt.pruned[child]);
      if (missed) return mistake(`${words.missedCut(pathOf(missed))} ${step.sentence}`, missed);
    } else if (kind !== "enter" && children.length) {
      const given = attempt.values[node]?.trim();
      if (!given) return mistake(words.noValue(pathOf(node)));
      const values = children
        .filter((child) => seen.has(child))
        .map((child) => tree[child].shown)
        .join(", ");
      if (!isRight(given, tree[node], entries.get(node)!))
        return mistake(
          tree[node].bound
            ? words.wrongBound(pathOf(node), given, values, valueOf(tree[node]))
            : words.wrongValue(pathOf(node), given, tree[node].isMax, values, tree[node].shown),
        );
    }
  }
  return undefined;
}
