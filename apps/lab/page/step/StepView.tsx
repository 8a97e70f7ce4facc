// Choosing a tree and an engine, and the counts of all engines on it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fields } from "../answers";
import { ChoiceField, SpecField, TextField, nameIn } from "../fields";
import { messageFor, useAnswer, useLab } from "../lab";
import { clerk } from "../workers";
import { Practice, taskOf } from "./Practice";
import { Story } from "./Story";
import { type Reader, randomTreeWithCut, reordered } from "./written";

const DIE = " chance";
const SHAPES = ["2 × 3", "2 × 4", "2 × 5", "3 × 2", "3 × 3", "3 × 4", "4 × 3", "5 × 5", `2 × 2${DIE}`, `3 × 2${DIE}`];

const readerFor =
  (fields: Fields, engine: string): Reader =>
  (position) =>
    clerk.ask("trace", { ...fields, position, engine });

function CountRow({ engine, fields }: { engine: string; fields?: Fields }): JSX.Element {
  const { link, words } = useLab();
  const isShown = engine === nameIn(link.engine);
  const { answer, refusal } = useAnswer(
    "trace",
    fields && { ...fields, engine: isShown ? fields.engine : engine, onlyCounts: true },
  );
  return (
    <tr class={isShown ? "shown" : ""}>
      <th scope="row">{engine}</th>
      {(["nodes", "leaves", "cuts"] as const).map((count) => (
        <td>{answer && !refusal ? words.number(answer[count]) : "–"}</td>
      ))}
    </tr>
  );
}

function TreeTools({ fields }: { fields: Fields }): JSX.Element {
  const { change, words } = useLab();
  const [shape, setShape] = useState(SHAPES[0]);
  const [branching, depth] = shape.split("×").map((size) => parseInt(size));
  async function draw(): Promise<void> {
    const hasChance = shape.endsWith(DIE);
    change({
      tree: await randomTreeWithCut({ branching, depth, hasChance }, readerFor(fields, "alphabeta")),
      step: "1",
    });
  }
  async function reorder(isBestFirst: boolean): Promise<void> {
    const solved = await clerk.ask("trace", { ...fields, engine: "minimax" });
    if (solved.ok) change({ tree: reordered(solved.tree, isBestFirst), step: "1" });
  }
  return (
    <>
      <div class="row">
        <button id="best-first" onClick={() => reorder(true)}>
          {words.bestFirst}
        </button>
        <button id="worst-first" onClick={() => reorder(false)}>
          {words.worstFirst}
        </button>
      </div>
      <div class="row">
        <ChoiceField
          id="shape"
          label={words.shape}
          value={shape}
          choices={SHAPES.map((each) => [each, each.replace(DIE, words.withChance)])}
          onChange={setShape}
        />
        <button id="random" onClick={draw}>
          {words.randomTree}
        </button>
      </div>
    </>
  );
}

export function StepView(): JSX.Element {
  const { link, change, words, catalogue } = useLab();
  const source = link.from
    ? { game: link.from, position: link.at, depth: link.depth }
    : { game: link.root === "min" ? "tree:min=1" : "tree", position: link.tree || "\n" };
  // Nobody could guess another engine's order of moves.
  const isOffered = (name: string): boolean => !link.practise || ["minimax", "alphabeta"].includes(name);
  const engine = isOffered(nameIn(link.engine)) ? link.engine : "alphabeta";
  const fields = { ...source, engine, cut: link.cut };
  const { answer: trace, fields: shown, refusal } = useAnswer("trace", fields);
  const engines = catalogue.engines.filter(({ name, isTraceable }) => isTraceable && isOffered(name));
  const games = catalogue.games.filter((game) => game.name !== "tree");
  const setting = (key: keyof typeof link) => ({
    value: link[key],
    onChange: (value: string) => change({ [key]: value, step: "1" }),
  });

  const isWritten = !shown || !("depth" in shown);
  const game = isWritten ? undefined : { game: shown.game, position: shown.position };
  return (
    <main>
      <section class={refusal ? "stale" : ""}>
        {!trace && !refusal && <p class="sentence">{words.searching}</p>}
        {trace &&
          (link.practise ? (
            <Practice key={taskOf(trace)} trace={trace} engine={engine} game={game} />
          ) : (
            <Story trace={trace} isStale={!!refusal} game={game} read={readerFor(fields, "minimax")} />
          ))}
        {trace && (
          <small>
            {trace.title} {words.key} {trace.tree.some(({ chance }) => chance) && words.chanceKey}{" "}
            {trace.hasWindows && words.windowKey} {trace.note} {isWritten && !link.practise && words.editKey}
          </small>
        )}
      </section>
      <aside>
        <button id="practise" onClick={() => change({ practise: link.practise ? "" : "yes" })}>
          {link.practise ? words.watch : words.practise}
        </button>
        {!link.practise && (
          <table id="counts" class={refusal ? "stale" : ""}>
            <caption>{words.counts}</caption>
            <tr>
              <td />
              <th>{words.nodes}</th>
              <th>{words.leaves}</th>
              <th>{words.cuts}</th>
            </tr>
            {engines.map(({ name }) => (
              <CountRow key={name} engine={name} fields={shown} />
            ))}
          </table>
        )}
        <SpecField
          id="from"
          label={words.source}
          value={link.from}
          entries={games}
          none={words.writtenTree}
          message={messageFor(refusal, "game")}
          onChange={(from) => change({ from, step: "1", ...(nameIn(from) !== nameIn(link.from) && { at: "" }) })}
        />
        {link.from ? (
          <>
            <TextField
              id="at"
              label={words.position}
              {...setting("at")}
              placeholder={words.startPosition}
              message={messageFor(refusal, "position")}
              hint={words.fromModule(games.find(({ name }) => name === nameIn(link.from))?.notation ?? "")}
            />
            <TextField id="depth" label={words.depth} {...setting("depth")} message={messageFor(refusal, "depth")} />
          </>
        ) : (
          <>
            <TextField
              id="tree"
              label={words.tree}
              rows={3}
              {...setting("tree")}
              message={messageFor(refusal, "position")}
            />
            <TreeTools fields={fields} />
          </>
        )}
        <SpecField
          id="engine"
          label={words.engine}
          {...setting("engine")}
          value={engine}
          entries={engines}
          message={messageFor(refusal, "engine")}
        />
        <div class="row">
          {!link.from && (
            <ChoiceField
              id="root"
              label={words.root}
              {...setting("root")}
              choices={[
                ["max", "MAX"],
                ["min", "MIN"],
              ]}
            />
          )}
          <ChoiceField
            id="cut"
            label={words.cutRule}
            {...setting("cut")}
            choices={[
              ["equal", "α ≥ β"],
              ["strict", "α > β"],
            ]}
            message={messageFor(refusal, "cut")}
          />
        </div>
      </aside>
    </main>
  );
}
