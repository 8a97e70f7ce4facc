// Ways through a trace's tree.
import type { TreeNode } from "../answers";

export function childrenOf(tree: TreeNode[], node: number): number[] {
  return Array.from({ length: tree[node].count }, (_, i) => tree[node].first + i);
}

/** From the root down to the node. */
export function lineTo(tree: TreeNode[], node: number): number[] {
  return node < 0 ? [] : [...lineTo(tree, tree[node].parent), node];
}

export const valueOf = (node: TreeNode): string => `${node.bound} ${node.shown}`.trim();

export const MARKS = { MAX: "▲", MIN: "▼", CHANCE: "●" };

/** For the edge above a node. A written tree's rolls have only their chances. */
export const edgeOf = ({ label, chance }: TreeNode): string =>
  !chance ? label : /^(#\d+|[LR])$/.test(label) ? chance : `${label} (${chance})`;
