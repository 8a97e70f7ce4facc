// The weights of an evaluation live in its engine's options, as on the command line.
import { nameIn } from "../fields";

const optionsIn = (spec: string): string[] =>
  spec
    .slice(nameIn(spec).length + 1)
    .split(",")
    .filter((option) => option.trim());
const keyOf = (option: string): string => option.split("=")[0].trim().toLowerCase();
const specOf = (engine: string, options: string[]): string => (options.length ? `${engine}:${options}` : engine);
const isWeight = (option: string): boolean => keyOf(option).startsWith("eval.");

const isName = (option: string): boolean => keyOf(option) === "name";

export function weightIn(spec: string, term: string): number | undefined {
  const option = optionsIn(spec).find((each) => keyOf(each) === `eval.${term}`);
  return option ? Number(option.split("=")[1]) : undefined;
}

/** Without a weight, the term has the game's own. */
export function withWeight(spec: string, term: string, weight?: number): string {
  const others = optionsIn(spec).filter((option) => keyOf(option) !== `eval.${term}`);
  return specOf(nameIn(spec), weight === undefined ? others : [...others, `eval.${term}=${weight}`].sort());
}

export const withoutWeights = (spec: string): string =>
  specOf(
    nameIn(spec),
    optionsIn(spec).filter((option) => !isWeight(option)),
  );

export const withEngine = (spec: string, engine: string): string =>
  specOf(
    engine,
    optionsIn(spec).filter((option) => isWeight(option) || isName(option)),
  );

export const unnamed = (spec: string): string =>
  specOf(
    nameIn(spec),
    optionsIn(spec).filter((option) => !isName(option)),
  );

/** A name that it has stays. */
export function named(spec: string, name: string): string {
  const options = optionsIn(spec);
  return options.some(isName) ? spec : specOf(nameIn(spec), [...options, `name=${name}`]);
}
