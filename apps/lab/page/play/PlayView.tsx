// A game between people and engines.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Answers, Position, Refusal, Search } from "../answers";
import { ChoiceField, SpecField, TextField, nameIn } from "../fields";
import { messageFor, useAnswer, useKept, useLab } from "../lab";
import type { Words } from "../words";
import { thinker } from "../workers";
import { MoveChooser } from "./MoveChooser";
import { useRecord } from "./record";

const AMOUNTS: Record<string, string> = { time: "0.5s", nodes: "100k", depth: "4" };
const ADVISER_SEAT = 2;
// So that the eye can follow an engine that answers at once.
const LEAST_MILLISECONDS = 350;

type Thought = Search | undefined;
const NO_THOUGHTS: Thought[] = [undefined, undefined];

function endingOf({ ending, sides }: Position, words: Words): string | undefined {
  if (!ending) return undefined;
  const { lead, isRaw, margin, cause } = ending;
  if (isRaw) return words.rawEnding(lead);
  const sentence = lead ? words.wins(sides[lead > 0 ? 0 : 1], Number(margin)) : words.drawn;
  return cause ? `${sentence.slice(0, -1)}${words.cause(cause)}.` : sentence;
}

function Thoughts({ thoughts, sides }: { thoughts: Thought[]; sides: string[] }): JSX.Element {
  const { words } = useLab();
  const rows: [string, (search: Search) => string][] = [
    [words.move, ({ move }) => move],
    [words.value, ({ shown }) => shown[words.lang] || "–"],
    [words.depth, ({ depth }) => String(depth || "–")],
    [words.nodes, ({ nodes }) => words.number(nodes)],
    [words.time, ({ seconds }) => `${words.number(seconds)} s`],
  ];
  return (
    <table id="thoughts" hidden={!thoughts.some(Boolean)}>
      <tr>
        <td />
        {thoughts.map((thought, side) => thought && <th>{sides[side]}</th>)}
      </tr>
      {rows.map(([name, show]) => (
        <tr>
          <th scope="row">{name}</th>
          {thoughts.map((thought) => thought && <td>{show(thought)}</td>)}
        </tr>
      ))}
    </table>
  );
}

export function PlayView(): JSX.Element {
  const { link, change, words, catalogue } = useLab();
  const players = [link.first, link.second];
  const asked = { game: link.game, position: link.position, moves: link.moves, dice: link.seed };
  const {
    answer: position,
    refusal,
    isCurrent,
  } = useAnswer("position", { ...asked, turned: !!link.first && !link.second });
  const record = useRecord(isCurrent ? position : undefined),
    where = { ...asked, moves: record.moves };
  const [isPaused, setPaused] = useState(players.every(Boolean));
  const [thoughts, setThoughts] = useKept<Thought[]>(`thoughts ${[link.game, link.position, link.seed]}`, NO_THOUGHTS);
  const [fault, setFault] = useState<Refusal & { side: number }>();
  const [scores, setScores] = useState<Answers["scores"] | "wanted">();
  const isOpen = isCurrent && !!position && !position.ending,
    mover = position?.mover ?? 0;
  const engine = isOpen ? players[mover] : "",
    isThinking = !!engine && !isPaused && !fault;
  const setUp = JSON.stringify([asked, players, link.limit, link.amount]);

  useEffect(() => {
    setFault(undefined);
    setScores(undefined);
  }, [setUp]);
  useEffect(() => {
    let isWanted = true;
    if (isThinking) {
      const limit = { [Object.hasOwn(AMOUNTS, link.limit) ? link.limit : "time"]: link.amount || " " };
      const search = thinker.ask("search", {
        ...where,
        ...limit,
        engine,
        seat: mover,
        goesOn: !!thoughts[mover],
        seed: link.seed,
      });
      void Promise.all([search, new Promise((resolve) => setTimeout(resolve, LEAST_MILLISECONDS))]).then(([reply]) => {
        if (!isWanted) return;
        if (!reply.ok) return setFault({ ...reply, side: mover });
        const move = position!.legal.find(({ name }) => name === reply.move)?.label ?? reply.move;
        setThoughts(thoughts.map((thought, side) => (side === mover ? { ...reply, move } : thought)));
        record.append(reply.move);
      });
    } else if (scores === "wanted") {
      void thinker.ask("scores", { ...where, seat: ADVISER_SEAT }).then((reply) => {
        if (isWanted) return reply.ok ? setScores(reply) : (setScores(undefined), setFault({ ...reply, side: mover }));
      });
    }
    return () => {
      isWanted = false;
      thinker.stop();
    };
  }, [setUp, isThinking, scores === "wanted"]);

  function play(name: string): void {
    setPaused(false);
    record.append(name);
  }

  function travel(go?: () => void): void {
    setPaused(players.every(Boolean));
    setThoughts(NO_THOUGHTS);
    go?.();
  }

  function newGame(): void {
    setPaused(false);
    record.leaveFor({ seed: String((Number(link.seed) || 0) + 1) });
  }

  const sides = position?.sides ?? ["1", "2"],
    side = sides[mover];
  const status = !position
    ? ""
    : (endingOf(position, words) ??
      (players[mover]
        ? isPaused || fault
          ? words.paused(side)
          : words.thinking(nameIn(players[mover]), side)
        : scores === "wanted"
          ? words.scoring
          : position.mustPass
            ? words.mustPass(side)
            : words.yourMove(side, position.alert)));
  const known = typeof scores === "object" ? scores : undefined;
  return (
    <main>
      <section>
        <p id="status" class={`sentence short ${position?.ending ? "end" : ""}`} aria-live="polite">
          {status}
        </p>
        <div class="row">
          <button id="undo" disabled={!record.undo} onClick={() => travel(record.undo)}>
            {words.undo}
          </button>
          <button id="redo" disabled={!record.redo} onClick={() => travel(record.redo)}>
            {words.redo}
          </button>
          <button id="new-game" onClick={newGame}>
            {words.newGame}
          </button>
          <button id="scores" disabled={!isOpen || isThinking} onClick={() => setScores("wanted")}>
            {words.scores}
          </button>
          {players[mover] && !position?.ending && (
            <button id="pause" class={isPaused ? "main" : ""} onClick={() => setPaused(!isPaused)}>
              {isPaused ? words.goOn : words.stop}
            </button>
          )}
        </div>
        {position && (
          <div class={`playing ${refusal ? "stale" : ""}`}>
            <MoveChooser
              position={position}
              where={where}
              isActive={isOpen && !isThinking}
              play={play}
              scores={known && new Map(known.moves.map(({ name, shown }) => [name, shown[words.lang]]))}
            />
          </div>
        )}
        {!!known?.depth && <small>{words.estimates(known.depth)}</small>}
      </section>
      <aside>
        <Thoughts thoughts={thoughts} sides={sides} />
        <SpecField
          id="game"
          label={words.game}
          value={link.game}
          entries={catalogue.games}
          message={messageFor(refusal, "game")}
          onChange={(game) => record.leaveFor({ game, ...(nameIn(game) !== nameIn(link.game) && { position: "" }) })}
        />
        {(["first", "second"] as const).map((key, seat) => (
          <SpecField
            id={key}
            label={sides[seat]}
            value={link[key]}
            entries={catalogue.engines}
            none={words.you}
            onChange={(value) => change({ [key]: value })}
            message={fault?.side === seat && fault.field !== "limit" ? fault.message : undefined}
          />
        ))}
        <div class="row top">
          <ChoiceField
            id="limit"
            label={words.budget}
            value={link.limit}
            choices={[
              ["time", words.time],
              ["nodes", words.nodes],
              ["depth", words.depth],
            ]}
            onChange={(limit) => change({ limit, amount: AMOUNTS[limit] })}
          />
          <TextField
            id="amount"
            label={words.amount}
            value={link.amount}
            onChange={(amount) => change({ amount })}
            message={messageFor(fault, "limit")}
          />
        </div>
        <TextField
          id="position"
          label={words.position}
          value={link.position}
          placeholder={words.startPosition}
          onChange={(text) => record.leaveFor({ position: text })}
          message={messageFor(refusal, "position", "moves", "dice")}
          hint={words.fromModule(catalogue.games.find(({ name }) => name === nameIn(link.game))?.notation ?? "")}
        />
        <button
          id="explain"
          disabled={!isCurrent}
          onClick={() => change({ view: "step", from: link.game, at: position!.history, step: "1", practise: "" })}
        >
          {words.explain}
        </button>
        {!!position?.played.length && (
          <p id="played">
            <small>{words.played}</small>
            {position.played.map(({ label }) => label).join(" ")}
          </p>
        )}
      </aside>
    </main>
  );
}
