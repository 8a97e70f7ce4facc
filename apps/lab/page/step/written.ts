// New texts for a tree of numbers.
import type { Reply, TreeNode } from "../answers";
import { childrenOf } from "./nodes";

/** Reads a text as the tree in hand was read. */
export type Reader = (text: string) => Promise<Reply<"trace">>;

const NUMBERS = /[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi;
const MOST_TRIES = 40;

/** Names last as records, which `plymeter tree` reads too. */
function writeTree(tree: TreeNode[], order = childrenOf, node = 0): string {
  const { count, name, shown, player } = tree[node];
  const children = order(tree, node);
  const list = `[${children.map((child) => writeTree(tree, order, child))}]`;
  const content = !count
    ? shown
    : player === "CHANCE"
      ? `chance(${list},[${children.map((child) => tree[child].weight)}])`
      : list;
  const quoted = name.includes("'") ? `"${name}"` : `'${name}'`;
  return name ? `{'name':${quoted},'${count ? "children" : "value"}':${content}}` : content;
}

/** A leaf as a person may type it, in the tree's notation; undefined if it is no number. */
export function leafIn(typed: string): string | undefined {
  const plain = typed.replace(",", ".").replace(/[−–]/, "-").replace("∞", "inf");
  return /^[-+]?(\d+\.?\d*|\.\d+|inf)$/i.test(plain) ? plain.toLowerCase() : undefined;
}

const leavesOf = (tree: TreeNode[], node = 0): number[] =>
  tree[node].count ? childrenOf(tree, node).flatMap((child) => leavesOf(tree, child)) : [node];

const essenceOf = (tree: TreeNode[]): string =>
  tree.map(({ count, name, weight, shown }) => [count, name, weight, count || Number(shown)]).join();

/** It changes one number of the text, so that comments and layout stay, and lets the reader say which. */
export async function withLeaf(
  text: string,
  tree: TreeNode[],
  leaf: number,
  shown: string,
  read: Reader,
): Promise<string> {
  const wanted = tree.map((node, i) => (i === leaf ? { ...node, shown } : node));
  const isAlike = (number: string): boolean => Number(number) === Number(tree[leaf].shown);
  const rank = leavesOf(tree)
    .filter((node) => isAlike(tree[node].shown))
    .indexOf(leaf);
  const places = [...text.matchAll(NUMBERS)].filter(([number]) => isAlike(number));
  for (const { 0: number, index } of [...places.slice(rank), ...places.slice(0, rank)].slice(0, MOST_TRIES)) {
    const changed = text.slice(0, index) + shown + text.slice(index + number.length);
    const reply = await read(changed);
    if (reply.ok && essenceOf(reply.tree) === essenceOf(wanted)) return changed;
  }
  return writeTree(wanted);
}

/** The tree must be minimax's, so that every node has its value. Rolls keep their order. */
export function reordered(tree: TreeNode[], isBestFirst: boolean): string {
  return writeTree(tree, (_, node) => {
    const sign = { MAX: -1, MIN: 1, CHANCE: 0 }[tree[node].player] * (isBestFirst ? 1 : -1);
    return childrenOf(tree, node).sort((a, b) => sign * (tree[a].value - tree[b].value));
  });
}

export interface Shape {
  branching: number;
  depth: number;
  /** Between two plies. */
  hasChance: boolean;
}

function randomTree({ branching, depth, hasChance }: Shape): string {
  const levels = hasChance ? 2 * depth - 1 : depth,
    highest = branching ** levels > 9 ? 49 : 9;
  function subtree(level: number): string {
    if (level === levels) return String(Math.floor(Math.random() * (highest + 1)));
    const list = `[${Array.from({ length: branching }, () => subtree(level + 1))}]`;
    return hasChance && level % 2 ? `chance(${list})` : list;
  }
  return subtree(0);
}

/** The reader must be alpha-beta's. */
export async function randomTreeWithCut(shape: Shape, read: Reader): Promise<string> {
  for (;;) {
    const text = randomTree(shape),
      reply = await read(text);
    if (!reply.ok || reply.cuts) return text;
  }
}
