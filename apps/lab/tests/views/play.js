import assert from "node:assert/strict";
import { table } from "../support.js";
import { visit } from "./visit.js";

const cell = (index) => `[data-cell='${index}']`;
const square = (name) => cell(8 * (8 - name[1]) + "abcdefgh".indexOf(name[0]));
const FOR_TWO = { view: "play", second: "" };

visit(
  "a person plays by click and by keyboard, undoes, asks for scores, and opens the step view",
  { view: "play", limit: "depth", amount: "4" },
  async ({ page, says, click, fill }) => {
    const [reply] = table("search", "connect4", "--position", "4", "-e", "pvs", "--depth", "4");
    await says("#status", /Your move/);
    await click("[data-cell='3']");
    await says("#played", new RegExp(`4 ${reply.best_move}$`));
    await says("#thoughts", new RegExp(`Depth 4 Nodes ${reply.nodes} `));
    await says("#status", /Your move/);
    await fill("#typed", "9");
    await page.keyboard.press("Enter");
    await says("#typed-message", /9/);
    await click("#scores");
    await says("#legal", /^(\d [-+]?\d+ ?){7}$/);
    await click("#explain");
    await says("#counts", /minimax 57 49/);
    await page.waitForSelector(".beside svg");
    await page.evaluate(() => history.back());
    await click("#undo");
    await page.waitForSelector("#played", { hidden: true });
  },
);

visit(
  "a move of two cells takes two clicks, and a promotion a choice",
  { view: "play", game: "chess", second: "", position: "7k/P7/6K1/8/8/8/8/8 w - -" },
  async ({ says, click }) => {
    await says("#status", /Your move, White/);
    await click("[data-cell='8']");
    await click("[data-cell='0']");
    await says("#off-board", /^(a8=\S+ ?){4}$/);
    await click("[data-move=a7a8q]");
    await says("#status", /White wins \(checkmate\)/);
  },
  { width: 380 },
);

visit(
  "two engines play to the end",
  { view: "play", game: "tictactoe", first: "alphabeta", second: "solver" },
  async ({ says, click }) => {
    await click("#pause");
    await says("#status", /It is a draw/);
  },
);

visit(
  "the page answers during a long search, which can be stopped",
  { view: "play", moves: "4", second: "minimax", limit: "depth", amount: "40" },
  async ({ says, click, fill }) => {
    await says("#status", /minimax is thinking/);
    await click("#language");
    await says("#status", /minimax réfléchit/);
    await click("#pause");
    await says("#status", /En pause/);
    await fill("#amount", "2");
    await click("#pause");
    await says("#status", /À vous de jouer/);
  },
);

visit("a click is never read as text", { ...FOR_TWO, game: "chess" }, async ({ says, click }) => {
  for (const name of ["g1", "g3"]) await click(square(name));
  await says("#typed-message", /Not there/);
  await click(square("f3"));
  await says("#played", /played Nf3$/);
  await click(square("e5"));
  await says("#typed-message", /Not there/);
  await says("#played", /played Nf3$/);
});

for (const [game, cells] of [
  ["checkers", [40, 3]],
  ["kalah", [6]],
  ["kalah", [9]],
]) {
  visit(`a wrong click in ${game} is told as a click`, { ...FOR_TWO, game }, async ({ says, click }) => {
    for (const index of cells) await click(cell(index));
    await says("#typed-message", /^Not there/);
  });
}

visit(
  "a counter is taken with those after it",
  { ...FOR_TWO, game: "nim", position: "3,4,5" },
  async ({ says, click }) => {
    await click(`${cell(2)}[data-counter='3']`);
    await says("#played", /played c2$/);
  },
);

visit("a piece can be dragged", { ...FOR_TWO, game: "chess" }, async ({ page, says, finds }) => {
  await finds(".offered");
  await page.hover(square("e2"));
  await page.mouse.down();
  await page.hover(square("e3"));
  await finds(".carried svg");
  await page.hover(square("e4"));
  await page.mouse.up();
  await says("#played", /played e4$/);
});

visit(
  "a refusal and the pass are in sight, and in the page's language",
  { ...FOR_TWO, game: "go", moves: "a9" },
  async ({ says, click, isInSight }) => {
    await click(cell(0));
    await says("#typed-message", /a9 is/);
    assert.ok((await isInSight("#typed-message")) && (await isInSight("[data-move=pass]")));
    await click("#language");
    await says("#typed-message", /a9 est/);
  },
);

visit("check is announced", { ...FOR_TWO, game: "chess", moves: "e4 f6 Qh5" }, async ({ says, click }) => {
  await says("#status", /Your move, Black: you are in check/);
  await click("#language");
  await says("#status", /vous êtes en échec/);
});

visit(
  "captions and values change their language",
  { view: "play", game: "kalah", position: "0,0,0,0,1,0/20/0,0,0,0,2,1/24 S", first: "solver", second: "" },
  async ({ says, click }) => {
    await says("#thoughts", /loss by/);
    await says("figcaption", /South/);
    await click("#language");
    await says("#thoughts", /perte de/);
    await says("figcaption", /Sud/);
  },
);

visit("a game that was left comes back", { ...FOR_TWO, moves: "4 4 5" }, async ({ page, says, click, back, until }) => {
  const isBack = () => says("#played", /played 4 4 5$/);
  const isGone = () => until(() => !/4 4 5/.test(document.querySelector("#played")?.innerText));
  const press = async (key) => (await page.focus("#position"), page.keyboard.press(key));
  await isBack();
  for (const [leave, comeBack] of [
    [() => press("1"), () => press("Backspace")],
    [() => press("x").then(() => says("#position-message", /./)), () => click("#undo")],
    [() => click("#new-game").then(isGone), () => click("#undo")],
    [() => press("1").then(isGone), back],
    [() => click("#undo").then(isGone), () => click("#redo")],
  ]) {
    await leave();
    await comeBack();
    await until(() => document.querySelector("#position").value === "");
    await isBack();
  }
});

visit(
  "the dice are rolled, and stay as they fell after Undo",
  { view: "play", game: "einstein", limit: "depth", amount: "2" },
  async ({ says, click, textOf }) => {
    await says("#played", /played \d$/);
    const rolled = await textOf("#played");
    await click("#legal button");
    await says("#played", /played \d \S+ \d \S+ \d$/);
    await says("#thoughts", /Value \d+\.\d%/);
    await click("#undo");
    await says("#played", new RegExp(`played ${rolled.at(-1)}$`));
  },
);

visit(
  "the steps of a play in backgammon come in any order",
  { ...FOR_TWO, game: "backgammon", position: "4HPwATDgc/ABMA X 31" },
  async ({ says, click }) => {
    for (const order of [
      [6, 5, 8, 5],
      [8, 5, 6, 5],
    ]) {
      for (const point of order) await click(cell(5 * (point - 1)));
      await says("#played", /played 8\/5.6\/5 \d\d$/);
      await click("#undo");
      await says("#status", /Your move, X|White/);
    }
  },
);

visit(
  "a checker may go by both dice at once, and is seen to move by one",
  { ...FOR_TWO, game: "backgammon", position: "4HPwATDgc/ABMA X 65" },
  async ({ page, says, click, until }) => {
    const go = async (...points) => {
      for (const point of points) await click(cell(5 * (point - 1)));
    };
    const board = () => page.$eval("#board svg", ({ ariaLabel }) => ariaLabel);
    await says("#status", /Your move/);
    const before = await board();
    await go(24, 18);
    await until((before) => document.querySelector("#board svg").ariaLabel !== before, before);
    await click("#step-back");
    await go(24, 13);
    await says("#played", /played 24\/13 \d\d$/);
  },
);

visit(
  "Undo finds the last game after Back, and after a line was undone",
  FOR_TWO,
  async ({ page, says, click, finds }) => {
    for (const view of ["compete", "play"]) await click(`#view-${view}`);
    for (const [button, line] of [
      ["[data-move='4']", "4"],
      ["[data-move='5']", "4 5"],
      ["#undo", "4"],
      ["[data-move='3']", "4 3"],
    ]) {
      await click(button);
      await says("#played", new RegExp(`played ${line}$`));
    }
    for (const leave of [
      () => click("#new-game"),
      () =>
        page
          .evaluate(() => history.go(-3))
          .then(() => finds("#weights"))
          .then(() => click("#view-play")),
    ]) {
      await leave();
      await finds("main:not(:has(#played)) #redo:disabled");
      await click("#undo");
      await says("#played", /played 4 3$/);
    }
  },
);
