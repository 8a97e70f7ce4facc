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

/** Such as "≤ -100 in 2". */
interface Claim {
  sign: string;
  size: string;
  plies?: string;
}

function claimIn(text: string): Claim {
  const plain = text
    .replace(/(\d+) +(\d+)\/(\d+)/, (_, whole, above, below) => `${whole * below + Number(above)}/${below}`)
    .toLowerCase()
    .replace(/[−–]/, "-")
    .replace(",", ".")
    .replace("∞", "inf")
    .replace(/[\s+⁻⁺]/g, "");
  const signed = plain.replace(/^(<=|=<)/, "≤").replace(/^(>=|=>)/, "≥");
  const [, sign, size, plies] = /^([≤≥<>=]?)(.*?)(?:[ie]n(\d+))?$/.exec(signed)!;
  return { sign, size, plies };
}

function numberIn(size: string): number {
  const [above, below = "1"] = size.replace(/inf$/, "Infinity").split("/");
  return Number(above || NaN) / Number(below);
}

/** A mean may be a fraction, or rounded to two decimals or more. The length of a game may be left out. */
function agree(given: Claim, shown: string, isMean: boolean): boolean {
  const right = claimIn(shown);
  if (given.plies && given.plies !== right.plies) return false;
  const decimals = given.size.split(".")[1]?.length ?? 0;
  const slack = isMean ? 0.001 + (decimals > 1 ? 0.5 / 10 ** decimals : 0) : 0;
  return given.size === right.size || Math.abs(numberIn(given.size) - numberIn(right.size)) <= slack;
}

const restsOnChance = (tree: TreeNode[], node: number): boolean =>
  tree[node].player === "CHANCE" || childrenOf(tree, node).some((child) => restsOnChance(tree, child));

/** Some courses return the end of the window for a value outside it, and that is right too. A sign may be left out, but not be false. */
function isRight(text: string, tree: TreeNode[], node: number, { alpha, beta }: Step): boolean {
  const { value, shown, bound } = tree[node];
  const isLow = value <= alpha.value && bound !== "≥",
    isHigh = value >= beta.value && bound !== "≤";
  const truths: [shown: string, signs: string][] = [[shown, bound || `=${isLow ? "≤" : ""}${isHigh ? "≥" : ""}`]];
  if (isLow) truths.push([alpha.shown, value < alpha.value ? "≤<" : "≤"]);
  if (isHigh) truths.push([beta.shown, value > beta.value ? "≥>" : "≥"]);
  const given = claimIn(text);
  return truths.some(([right, signs]) => signs.includes(given.sign) && agree(given, right, restsOnChance(tree, node)));
}

function whyWrong(given: string, tree: TreeNode[], node: number, seen: Set<number>, words: Words): string {
  const { path, player, bound, shown } = tree[node];
  const values = childrenOf(tree, node)
    .filter((child) => seen.has(child))
    .map((child) => (tree[child].chance ? `${tree[child].chance} × ${tree[child].shown}` : tree[child].shown));
  if (bound) return words.wrongBound(path, given, values.join(", "), valueOf(tree[node]));
  if (player === "CHANCE") return words.wrongMean(path, given, values.join(" + "), shown);
  return words.wrongValue(path, given, player === "MAX", values.join(", "), shown);
}

function whyNotPruned({ tree, hasWindows }: Trace, node: number, { alpha, beta }: Step, words: Words): string {
  if (!hasWindows) return words.noCuts(tree[node].path);
  return (tree[node].chance ? words.wrongRollCut : words.wrongCut)(tree[node].path, alpha.shown, beta.shown);
}

const subtreeOf = (tree: TreeNode[], node: number): number[] => [
  node,
  ...childrenOf(tree, node).flatMap((child) => subtreeOf(tree, child)),
];

export function firstMistake(trace: Trace, attempt: Attempt, words: Words): Mistake | undefined {
  const { tree, steps } = trace;
  const entries = new Map<number, Step>(),
    seen = new Set<number>();
  for (const [index, step] of steps.entries()) {
    const { kind, node } = step,
      mistake = (why: string, at = node): Mistake => ({ node: at, step: index + 1, why });
    if (kind === "enter") entries.set(node, step);
    if (!seen.has(node) && attempt.pruned[node]) return mistake(whyNotPruned(trace, node, steps[index - 1], words));
    seen.add(node);
    if (kind === "cut") {
      const pruned = childrenOf(tree, node).filter((child) => !seen.has(child));
      const missed = pruned.find((child) => !attempt.pruned[child]);
      if (missed) return mistake(`${words.missedCut(tree[missed].path)} ${step.sentence}`, missed);
      const valued = pruned.flatMap((child) => subtreeOf(tree, child)).find((below) => attempt.values[below]?.trim());
      if (valued) return mistake(words.prunedValue(tree[valued].path), valued);
    } else if (kind !== "enter" && tree[node].count) {
      const given = attempt.values[node]?.trim();
      if (!given) return mistake(words.noValue(tree[node].path));
      if (!isRight(given, tree, node, entries.get(node)!)) return mistake(whyWrong(given, tree, node, seen, words));
    }
  }
  return undefined;
}
