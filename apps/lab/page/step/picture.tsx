// What the two pictures of a tree share.
import type { ComponentChildren, JSX } from "preact";
import type { TreeNode } from "../answers";
import type { Look } from "./scene";

export interface PictureProps {
  tree: TreeNode[];
  looks: Look[];
  /** The node to mark, and to keep in sight. */
  focus?: number;
  /** The node whose children are wanted. */
  open: number;
  onOpen(node: number): void;
  content(node: number): ComponentChildren;
  /** In place of the move's label. */
  edge?(node: number): ComponentChildren;
}

export const SCISSORS = "✂\ufe0e";

export const stateClasses = (look: Look, isOnLine: boolean): string =>
  `${look.state} ${look.isBest ? "best" : ""} ${isOnLine ? "line" : ""}`;

export const shapeClass = ({ count, player }: TreeNode): string => (count ? player.toLowerCase() : "leaf");

export function Window({ look: { window } }: { look: Look }): JSX.Element | null {
  if (!window) return null;
  return (
    <span class="window">
      <span>α {window[0]}</span>
      <span>β {window[1]}</span>
    </span>
  );
}
