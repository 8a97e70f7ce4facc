// Lays out one line of a tree at full size: a row for each of its nodes with their siblings, and one
// for the children of the last. Siblings that find no room are left for another page of their row.
import type { TreeNode } from "../answers";
import { MARKS, childrenOf, edgeOf, lineTo, valueOf } from "./nodes";
import type { Look } from "./scene";

export interface Card {
  node: number;
  /** Of its centre. */
  x: number;
  y: number;
  width: number;
  isInFirstLine: boolean;
}

/** It stands for the siblings on one side. */
export interface Flap {
  level: number;
  side: -1 | 1;
  count: number;
  x: number;
  y: number;
}

export interface Folding {
  cards: Card[];
  flaps: Flap[];
  height: number;
}

export interface View {
  open: number;
  focus?: number;
  /** By level: how many pages a row has been turned. */
  turns: Record<number, number>;
  width: number;
  height: number;
}

interface Row {
  nodes: number[];
  /** The place of the node to keep in sight. */
  anchor: number;
  cardWidth: number;
  /** What the widest window adds to its card. */
  extra: number;
  lines: number;
}

// As in tree.css.
export const CARD_HEIGHT = 46;
const LABEL_FONT = "14px system-ui, sans-serif";
const VALUE_FONT = "600 16px system-ui, sans-serif";
const GAP = 4;
const RIM = 8;
const FLAP_WIDTH = 44;
const LINE = CARD_HEIGHT + GAP;
const ROW_GAPS = { least: 4, usual: 14, most: 70 };

const ruler = document.createElement("canvas").getContext("2d")!;
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

function widest(texts: string[], font: string): number {
  ruler.font = font;
  return Math.ceil(Math.max(0, ...texts.map((text) => ruler.measureText(text).width)));
}

const windowWidth = ({ window }: Look): number =>
  window ? 12 + widest([`α ${window[0]}`, `β ${window[1]}`, "β +∞"], LABEL_FONT) : 0;

function rowOf(tree: TreeNode[], looks: Look[], nodes: number[], anchor?: number): Row {
  const labels = nodes.map((node) => `${tree[node].count ? MARKS[tree[node].player] : ""} ${edgeOf(tree[node])}`);
  const values = nodes.flatMap((node) => [valueOf(tree[node]), looks[node].value]);
  return {
    nodes,
    anchor: Math.max(0, nodes.indexOf(anchor ?? -1)),
    cardWidth: 14 + Math.max(34, widest(labels, LABEL_FONT), widest(values, VALUE_FONT)),
    extra: Math.max(...nodes.map((node) => windowWidth(looks[node]))),
    lines: 1,
  };
}

const perLine = ({ cardWidth, extra }: Row, width: number): number =>
  Math.max(1, Math.floor((width - 2 * RIM - extra + GAP) / (cardWidth + GAP)));

/** Only the present node's row and the last may take several lines, in that order. */
function shareLines(rows: Row[], { focus, width, height }: View): void {
  const room = height - 2 * RIM - ROW_GAPS.usual * (rows.length - 1);
  let spare = Math.max(0, Math.floor(room / LINE) - rows.length);
  for (const row of [...rows.filter(({ nodes }) => nodes.includes(focus ?? -1)), rows.at(-1)!]) {
    const more = Math.min(spare, Math.ceil(row.nodes.length / perLine(row, width)) - row.lines);
    row.lines += more;
    spare -= more;
  }
}

function placeRow(
  row: Row,
  level: number,
  top: number,
  looks: Look[],
  { turns, width }: View,
): Omit<Folding, "height"> {
  const { nodes, lines } = row;
  const fits = nodes.length <= lines * perLine(row, width);
  const across = fits ? Math.ceil(nodes.length / lines) : perLine(row, width - 2 * (FLAP_WIDTH + GAP));
  const first = (Math.floor(row.anchor / (across * lines)) + (turns[level] ?? 0)) * across * lines;
  const page = nodes.slice(first, first + across * lines);

  const cards = Array.from({ length: lines }, (_, line) => {
    const inLine = page.slice(line * across, (line + 1) * across);
    const widths = inLine.map((node) => row.cardWidth + windowWidth(looks[node]));
    const left = (width - sum(widths) - GAP * (inLine.length - 1)) / 2;
    return inLine.map((node, i) => ({
      node,
      x: left + sum(widths.slice(0, i)) + i * GAP + widths[i] / 2,
      y: top + (line + 0.5) * LINE,
      width: widths[i],
      isInFirstLine: !line,
    }));
  }).flat();

  const y = top + (lines * LINE) / 2,
    inset = RIM + FLAP_WIDTH / 2;
  const flaps: Flap[] = [
    { level, side: -1, count: first, x: inset, y },
    { level, side: 1, count: nodes.length - first - page.length, x: width - inset, y },
  ];
  return { cards, flaps: flaps.filter(({ count }) => count) };
}

export function fold(tree: TreeNode[], looks: Look[], view: View): Folding {
  const line = lineTo(tree, view.open);
  const rows = line.map((node) => rowOf(tree, looks, node ? childrenOf(tree, tree[node].parent) : [0], node));
  if (tree[view.open].count) rows.push(rowOf(tree, looks, childrenOf(tree, view.open), view.focus));
  shareLines(rows, view);

  // Rows keep their places as the line grows and shrinks, if there is room for that.
  const levels = Math.max(rows.length, lineTo(tree, tree.length - 1).length);
  const spare = view.height - 2 * RIM - LINE * (sum(rows.map(({ lines }) => lines)) + levels - rows.length);
  const gap = Math.max(ROW_GAPS.least, Math.min(ROW_GAPS.most, spare / Math.max(1, levels - 1)));
  const folding: Folding = { cards: [], flaps: [], height: RIM };
  for (const [level, row] of rows.entries()) {
    const top = folding.height + (level ? gap : 0);
    const { cards, flaps } = placeRow(row, level, top, looks, view);
    folding.cards.push(...cards);
    folding.flaps.push(...flaps);
    folding.height = top + row.lines * LINE;
  }
  return { ...folding, height: folding.height + RIM };
}
