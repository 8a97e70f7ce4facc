// What apps/lab/module answers to each question.

/** A text that is kept, and so may be wanted in either language. */
export type Bilingual = Record<"en" | "fr", string>;

export interface Entry {
  name: string;
  summary: string;
  /** As in "width=7". */
  options: string[];
}

export interface Catalogue {
  games: (Entry & { notation: string })[];
  engines: (Entry & { isTraceable: boolean; searchesToDepth: boolean; evaluates: boolean })[];
}

export interface Move {
  mover: number;
  isRoll: boolean;
  /** For requests; people get the label. */
  name: string;
  label: string;
}

export interface LegalMove extends Move {
  /** With dice, they are steps: from, to, from, to. */
  cells: number[];
  /** Of the counters in its cell, if that is a row. */
  leaves?: number;
}

export interface Position {
  board: [step: unknown, pool: unknown[]];
  legal: LegalMove[];
  played: Move[];
  /** So many of those came with the position. */
  setUp: number;
  hasDice: boolean;
  /** Ends "you are …". */
  alert: string;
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
  shown: Bilingual;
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
  player: "MAX" | "MIN" | "CHANCE";
  /** Of the roll that leads here, if one does. */
  weight: number;
  chance: string;
  move: string;
  label: string;
  name: string;
  /** As the steps call it. */
  path: string;
  value: number;
  shown: string;
  bound: "" | "≥" | "≤";
}

export interface Limit {
  value: number;
  shown: string;
}

/** As StoryStep in apps/classroom/lesson/story.h. */
export interface Step {
  kind: "enter" | "return" | "cut" | "end";
  node: number;
  at: number;
  best: number;
  alpha: Limit;
  beta: Limit;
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
  /** A sentence, if pruning counts on bounds of the leaves. */
  range: string;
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

export interface Term {
  name: string;
  weight: number;
  meaning: string;
}

/** `side` and `halfPoints` are those of `mine`. */
export interface PlayedGame {
  opening: string;
  moves: string;
  side: number;
  halfPoints: number;
}

/** The share of the points that `mine` has so far, and its 95% interval. */
export interface Standing {
  score: number;
  low: number;
  high: number;
}

export interface Answers {
  list: Catalogue;
  position: Position;
  search: Search;
  scores: { depth: number; moves: (Move & { shown: Bilingual })[] };
  trace: Trace;
  /** There is no level past the budget. */
  growth: { level?: Level };
  fit: { factor?: number };
  reaches: { headline: string; proofs: Record<string, string> };
  terms: { terms: Term[] };
  /** It is short if the game has too few openings. */
  match: { games: number; isShort: boolean };
  /** Only the last has a verdict. */
  pair: Standing & { games: PlayedGame[]; verdict?: string; headline?: Bilingual };
}

export interface Refusal {
  ok: false;
  field: string;
  message: string;
}

export type Question = keyof Answers;
export type Fields = Record<string, string | number | boolean | undefined>;
export type Reply<Q extends Question> = (Answers[Q] & { ok: true }) | Refusal;
