// The WebAssembly against the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { BUILD, plymeter, table, tournament } from "./support.js";

const [{ text }] = buildSync({ entryPoints: ["page/module.ts"], format: "esm", write: false }).outputFiles;
const { startModule } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
const ask = await startModule(await WebAssembly.compile(readFileSync(`${BUILD}/wasm/lab.wasm`)));
const { games, engines } = ask("list", {});

test("it has every game, and every engine that does not take all cores", () => {
  const listed = table("list");
  const names = (kind) => listed.filter((row) => row.kind === kind && !row.option).map((row) => row.name);
  const isParallel = (name) => listed.some((row) => row.name === name && row.default === "cores");
  assert.deepEqual(
    games.map(({ name }) => name),
    names("game"),
  );
  assert.deepEqual(
    engines.map(({ name }) => name),
    names("engine").filter((name) => !isParallel(name)),
  );
});

// A depth gives these their default budgets, which take minutes in the large games.
const WITHOUT_DEPTH = ["mcts", "rave", "puct", "pns"];
const WITH_DICE = ["backgammon", "einstein"];

for (const game of [...games.map(({ name }) => name), "connect4:width=5,height=4", "kalah:pits=4"]) {
  test(`values, moves and counts in ${game} are the native ones`, () => {
    for (const [limit, amount] of [
      ["depth", game === "backgammon" ? "1" : "3"],
      ["nodes", "5000"],
    ]) {
      const specs = [...engines.map(({ name }) => name), "pvs:quiesce=1"]
        .filter((spec) => limit !== "depth" || game === "connect4" || !WITHOUT_DEPTH.includes(spec))
        .filter((spec) => spec !== "pns" || !WITH_DICE.includes(game));
      const rows = table(
        "search",
        game,
        "--samples",
        "6",
        "--seed",
        "7",
        `--${limit}`,
        amount,
        ...specs.flatMap((spec) => ["-e", spec]),
      );
      assert.equal(rows.length, 6 * specs.length);
      for (const { position, engine, value, best_move, nodes, leaves } of rows) {
        const found = ask("search", { game, position, engine, [limit]: amount, seed: 7 });
        assert.deepEqual(
          [found.value ?? "", found.move, found.nodes, found.leaves].map(String),
          [value && String(Number(value)), best_move, nodes, leaves],
          `${engine} at ${position}`,
        );
      }
    }
  });
}

test("games with a kept tree or table are the native ones", () => {
  for (const game of ["go", "hex", "chess", "othello"]) {
    for (const engine of ["rave", "puct", "selective", "pns"]) {
      const played = [];
      const nodes = [];
      let input = "ugi\n";
      for (let ply = 0; ply < 12; ply++) {
        const moves = played.join(" ");
        const found = ask("search", { game, moves, engine, nodes: "20000", seed: 7, ...(ply && { goesOn: 1 }) });
        input += `position startpos moves ${moves}\ngo nodes 20000\n`;
        played.push(found.move);
        nodes.push(found.nodes);
      }
      const said = execFileSync(`${BUILD}/plymeter`, ["serve", game, "-e", engine, "--seed", "7"], { input });
      assert.deepEqual(
        [...String(said).matchAll(/nodes (\d+) .*\nbestmove (\S+)/g)].map(([, count, move]) => [move, Number(count)]),
        played.map((move, ply) => [move, nodes[ply]]),
        `${engine} in ${game}`,
      );
    }
  }
});

for (const [game, mine, rival, limit, amount, pairs] of [
  ["connect4", "ordered:eval.threat=9,eval.parity=0.5", "ordered", "nodes", 2000, 100],
  ["connect4", "pvs", "minimax", "nodes", 500, 6],
  ["connect4", "pvs", "random", "depth", 6, 8],
  ["othello", "puct:eval.corner=0", "tt", "nodes", 500, 12],
  ["chess", "selective:eval.queen=300", "pvs:quiesce=1", "nodes", 300, 8],
  ["kalah", "alphabeta:eval.side=0", "mcts", "nodes", 300, 30],
  ["tictactoe", "alphabeta", "ordered", "depth", 1, 1000],
  ["tictactoe", "solver", "alphabeta", "depth", 9, 20],
  ["einstein", "star2:eval.turn=0", "rave", "nodes", 300, 1000],
  ["backgammon", "star2:eval.shot=-7", "ordered", "depth", 1, 20],
]) {
  test(`the match of ${mine} and ${rival} in ${game} is the native one`, () => {
    const named = (spec, name) => `${spec}${spec.includes(":") ? "," : ":"}name=${name}`;
    const engines = { mine: named(mine, "mine"), rival: named(rival, "rival") };
    const native = tournament(
      game,
      "-e",
      engines.mine,
      "-e",
      engines.rival,
      `--${limit}`,
      amount,
      "--pairs",
      pairs,
      "--seed",
      5,
    );
    const { games: size } = ask("match", { game, ...engines, [limit]: amount, pairs, seed: 5 });
    const played = Array.from({ length: size / 2 }, () => ask("pair", {}));
    assert.deepEqual(
      played.flatMap((pair) =>
        pair.games.map(({ opening, moves, halfPoints }, i) => [
          opening,
          moves,
          i ? 1 - halfPoints / 2 : halfPoints / 2,
        ]),
      ),
      native.games.map(({ opening, moves, result }) => [opening, moves, Number(result)]),
    );
    const { verdict, headline } = played.at(-1);
    assert.equal(verdict, native.match.verdict);
    for (const sentence of headline.en.replace(/^They /, "").split(/(?<=\.) |, so /))
      assert.ok(native.said.includes(sentence.replace("the match", "every match")), sentence);
  });
}

test("its story is that of --steps, in both languages", () => {
  const position = "{'A': [[3, 5.5], {'C': [2, 9, 1]}, ['inf', 7]], 'inf': 4}";
  for (const lang of ["en", "fr"]) {
    const told = plymeter("tree", position, "-e", "ordered", "--steps", "--lang", lang).trim().split("\n").slice(2);
    const { steps } = ask("trace", { game: "tree", position, engine: "ordered", lang });
    assert.deepEqual(
      steps.map(({ sentence }) => sentence),
      told.map((line) => line.replace(/^ *\d+ +/, "")),
    );
  }
});

test("bad input gets the command line's message, with its field", () => {
  const native = (...words) => {
    try {
      plymeter(...words);
    } catch ({ stderr }) {
      return stderr.trim();
    }
  };
  for (const [field, fields, words] of [
    ["position", { game: "tree", position: "[[1,2],[3" }, ["tree", "[[1,2],[3"]],
    ["game", { game: "connect4:width=99" }, ["search", "connect4:width=99"]],
    ["engine", { game: "nim", engine: "ordered:colour=1" }, ["search", "nim", "-e", "ordered:colour=1"]],
  ]) {
    const refusal = ask("trace", { engine: "minimax", ...fields });
    assert.equal(refusal.field, field);
    assert.ok(native(...words).endsWith(refusal.message), refusal.message);
  }
  assert.match(ask("trace", { game: "chess", engine: "minimax", depth: 9 }).message, /more than 20000 nodes/);
  assert.match(ask("search", { game: "nim", engine: "pvs:hash=8192", depth: 1 }).message, /more than this machine's/);
  assert.match(ask("search", { game: "nim", engine: "solver:threads=2" }).message, /one thread/);
});
