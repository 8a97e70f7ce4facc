// New texts for a tree of numbers.
import type { TreeNode } from "../answers";
import { childrenOf } from "./nodes";

/** Names last as records, which `plymeter tree` reads too. */
export function writeTree(tree: TreeNode[], order = childrenOf, node = 0): string {
  const { count, name, shown } = tree[node];
  const content = count ? `[${order(tree, node).map((child) => writeTree(tree, order, child))}]` : shown;
  const quoted = name.includes("'") ? `"${name}"` : `'${name}'`;
  return name ? `{'name':${quoted},'${count ? "children" : "value"}':${content}}` : content;
}

export function withLeaf(tree: TreeNode[], leaf: number, shown: string): string {
  return writeTree(tree.with(leaf, { ...tree[leaf], shown: shown.replace(",", ".") }));
}

/** The tree must be minimax's, so that every node has its value. */
export function reordered(tree: TreeNode[], isBestFirst: boolean): string {
  return writeTree(tree, (_, node) => {
    const sign = tree[node].isMax === isBestFirst ? -1 : 1;
    return childrenOf(tree, node).sort((a, b) => sign * (tree[a].value - tree[b].value));
  });
}

export function randomTree(branching: number, depth: number, highest = branching ** depth > 9 ? 49 : 9): string {
  if (!depth) return String(Math.floor(Math.random() * (highest + 1)));
  return `[${Array.from({ length: branching }, () => randomTree(branching, depth - 1, highest))}]`;
}
