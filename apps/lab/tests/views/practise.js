import assert from "node:assert/strict";
import { plymeter } from "../support.js";
import { visit } from "./visit.js";

const LESSON = { LL: "5", LR: "6", L: "5", RL: "2", R: "2", "the root": "5" };

function deskOf({ says, click, fill }) {
  return {
    check: (pattern) => click("#check").then(() => says("#sentence", pattern)),
    async give(values) {
      for (const [path, value] of Object.entries(values)) await fill(`[aria-label='Value of ${path}']`, value);
    },
    async prune(...paths) {
      for (const path of paths) await click(`[aria-label='Prune ${path}']`);
    },
  };
}

visit("practice names the first mistake, and why", { practise: "yes" }, async (tools) => {
  const { check, give, prune } = deskOf(tools);
  await give({ LL: "3" });
  await check(/LL is not 3: MAX takes the highest of 3, 5, which is 5/);
  await give({ LL: "5" });
  await check(/You did not prune LRR. Cut, since 6 ≥ β = 5/);
  await prune("LRR", "RLR");
  await give({ ...LESSON, LR: ">=6", R: "5" });
  await check(/RLR cannot be pruned: when its turn comes, α = 5 and β = \+∞/);
  await prune("RLR", "RR");
  await check(/All is right/);
  await give({ LR: "<=6" });
  await tools.says("#sentence", /Fill in/);
  await check(/does not find <=6 at LR: it sees only 6, and so knows only ≥ 6/);
  await tools.click("#language");
  await tools.says("#sentence", /La recherche ne trouve pas <=6/);
});

visit("a false bound is refused, and so is a value in a pruned node", { practise: "yes" }, async (tools) => {
  const { check, give, prune } = deskOf(tools);
  await prune("LRR", "RR");
  await give(LESSON);
  for (const claim of [">6", "=6", "=5", "<=>6"]) {
    await give({ LR: claim });
    await check(new RegExp(`does not find ${claim} at LR`));
  }
  await give({ LR: ">5", RR: "0" });
  await check(/RR is pruned, so the search never learns its value/);
  await give({ RR: "" });
  await check(/All is right/);
});

visit(
  "quick and slow losses are told apart, beside their board",
  { from: "tictactoe", at: "X.O/..O/X.X", depth: "5", practise: "yes" },
  async (tools) => {
    const { check, give, prune } = deskOf(tools);
    const shows = (rows) => tools.finds(`.beside svg[aria-label='${rows}']`);
    await shows("X.O / ..O / X.X");
    await give({ b1: "-100 in 4" });
    await shows("XOO / ..O / X.X");
    await check(/b1 is not -100 in 4: MIN takes the lowest of -100 in 2/);
    await give({ b1: "-100", a2: "-100 in 2" });
    await prune("a2 b2");
    await give({ "a2 b1": "100" });
    await give({ "a2 b1 b3": "-100" });
    await check(/a2 b2 cannot be pruned: when its turn comes, α = -100 in 2 and β = 100 in 3/);
  },
);

visit(
  "the step that is shown is of the search that was practised",
  { practise: "yes", engine: "ordered" },
  async (tools) => {
    const { check, give } = deskOf(tools);
    await give({ LL: "5" });
    await check(/You did not prune LRR/);
    await tools.click("#show-step");
    await tools.says("#sentence", /Cut, since 6 ≥ β = 5.*LRR is pruned/);
    await tools.holds("#engine", "alphabeta");
  },
);

visit("answers outlast a space in the tree, another view and another tree", { practise: "yes" }, async (tools) => {
  const { page, click, holds, back, until } = tools;
  const answer = "[aria-label='Value of LL']";
  await deskOf(tools).give({ LL: "5" });
  await page.type("#tree", " ");
  await until(() => location.hash.includes("tree="));
  await holds(answer, "5");
  await click("#view-play");
  await click("#view-step");
  await holds(answer, "5");
  await click("#random");
  await holds(answer, "");
  await back();
  await holds(answer, "5");
});

visit("every random tree has a cut", {}, async ({ page, click, until, valueIn }) => {
  await click("#worst-first");
  for (let round = 0; round < 16; round++) {
    const before = await valueIn("#tree");
    await page.$eval("#random", (button) => button.click());
    await until((before) => document.querySelector("#tree").value !== before, before);
    assert.match(plymeter("tree", await valueIn("#tree"), "-e", "alphabeta", "--trace"), /; [1-9] cuts?\./);
  }
});

visit(
  "a mean may be a fraction, or rounded",
  { tree: "[chance([1,2,4]),chance([0,0,3])]", practise: "yes" },
  async (tools) => {
    const { check, give, prune } = deskOf(tools);
    await give({ "#0": "2" });
    await check(/#0 is not 2: chance takes the mean, 1\/3 × 1 \+ 1\/3 × 2 \+ 1\/3 × 4, which is 2.333/);
    await give({ "#0": "2 1/3", "#1": "<=1.33", "the root": "2.33" });
    await prune("#1.1", "#1.2");
    await check(/#1.1 cannot be pruned: when its turn comes, the mean may still lie between/);
    await prune("#1.1");
    await check(/All is right/);
  },
);
