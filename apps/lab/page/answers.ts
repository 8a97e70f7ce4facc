// What apps/lab/module answers to each question.

export interface Entry {
  name: string;
  summary: string;
  /** As in "width=7". */
  options: string[];
}

export interface Catalogue {
  games: (Entry & { notation: string })[];
  engines: (Entry & { isTraceable: boolean; searchesToDepth: boolean })[];
}

export interface Move {
  mover: number;
  /** For requests; people get the label. */
  name: string;
  label: string;
}

export interface Position {
  board: [step: unknown, pool: unknown[]];
  legal: (Move & { cells: number[] })[];
  played: Move[];
  mover: number;
  mustPass: boolean;
  sides: [string, string];
  /** The text that sets it up again. */
  history: string;
  /** The lead is side 0's. */
  ending?: { lead: number; isRaw: boolean; margin: string; cause: string };
}

export interface Search {
  move: string;
  value?: number;
  shown: string;
  depth: number;
  nodes: number;
  leaves: number;
  seconds: number;
}

/** Values are MAX's. */
export interface TreeNode {
  parent: number;
  first: number;
  count: number;
  isMax: boolean;
  move: string;
  label: string;
  name: string;
  /** As the steps call it. */
  path: string;
  value: number;
  shown: string;
  bound: "" | "≥" | "≤";
}

/** As StoryStep in apps/classroom/lesson/story.h. */
export interface Step {
  kind: "enter" | "return" | "cut" | "end";
  node: number;
  at: number;
  best: number;
  alpha: string;
  beta: string;
  sentence: string;
}

export interface Counts {
  nodes: number;
  leaves: number;
  cuts: number;
}

export interface Trace extends Counts {
  title: string;
  note: string;
  hasWindows: boolean;
  tree: TreeNode[];
  steps: Step[];
}

/** Means over the positions at one depth. */
export interface Level {
  positions: number;
  nodes: number;
  leaves: number;
  seconds: number;
  decided: number;
  complete: number;
}

export interface Answers {
  list: Catalogue;
  position: Position;
  search: Search;
  scores: { depth: number; moves: (Move & { shown: string })[] };
  trace: Trace;
  /** There is no level past the budget. */
  growth: { level?: Level };
  fit: { factor?: number };
}

export interface Refusal {
  ok: false;
  field: string;
  message: string;
}

export type Question = keyof Answers;
export type Fields = Record<string, string | number | boolean | undefined>;
export type Reply<Q extends Question> = (Answers[Q] & { ok: true }) | Refusal;
