// All that a link holds: the keys of the URL's fragment, with their defaults.

export const DEFAULTS = {
  view: "step",
  lang: "",

  tree: "[[[3,5],[6,9]],[[1,2],[0,-1]]]",
  root: "max",
  from: "",
  at: "",
  depth: "2",
  engine: "alphabeta",
  cut: "equal",
  step: "1",
  practise: "",

  game: "connect4",
  position: "",
  moves: "",
  first: "",
  second: "pvs",
  limit: "time",
  amount: "0.5s",
  seed: "1",

  measure: "connect4",
  engines: "minimax alphabeta ordered",
  budget: "300k",

  compete: "connect4",
  mine: "ordered",
  rival: "ordered",
  by: "nodes",
  each: "2000",
  pairs: "100",
  matchseed: "1",
};

export type Link = typeof DEFAULTS;
export const LONGEST_TEXT = 50_000;
export const LONGEST_LINK = 200_000;

/** Undefined if it is too long. */
export function readLink(fragment: string): Link | undefined {
  if (fragment.length > LONGEST_LINK) return undefined;
  const given = new URLSearchParams(fragment.slice(1));
  return Object.fromEntries(Object.entries(DEFAULTS).map(([key, value]) => [key, given.get(key) ?? value])) as Link;
}

export function writeLink(link: Link): string {
  const changed = Object.entries(link).filter(([key, value]) => value !== DEFAULTS[key as keyof Link]);
  return `#${new URLSearchParams(changed)}`;
}
