// The three views, driven as a person would from file://.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { csvParse } from "d3-dsv";
import { PAGE, openBrowser, plymeter, table } from "./support.js";

const browser = await openBrowser();
after(() => browser.close());

function visit(title, link, act, width = 1280) {
  test(title, async () => {
    const page = await browser.newPage(),
      faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => ["error", "warn"].includes(message.type()) && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(blob:|data:)/.test(request.url()) || request.url().startsWith(PAGE) || faults.push(request.url()),
    );
    await page.setViewport({ width, height: 800 });
    await page.goto(`${PAGE}#${new URLSearchParams({ lang: "en", ...link })}`);
    const says = (selector, pattern) =>
      page
        .waitForFunction(
          (selector, source) =>
            new RegExp(source).test(document.querySelector(selector)?.innerText.replace(/\s+/g, " ") ?? "\0"),
          { timeout: 20_000, polling: 20 },
          selector,
          pattern.source,
        )
        .catch(async () =>
          assert.fail(`${selector} says '${await page.$eval(selector, (found) => found.innerText)}', not ${pattern}`),
        );
    const click = (selector) => page.locator(selector).click();
    const fill = (selector, text) => page.locator(selector).fill(text);
    await act({ page, says, click, fill, valueIn: (selector) => page.$eval(selector, (field) => field.value) });
    assert.ok(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      "the page scrolls sideways",
    );
    await page.close();
    assert.deepEqual(faults, []);
  });
}

for (const width of [1280, 380]) {
  visit(
    `it opens on the lesson's tree, and steps both ways, at ${width} pixels`,
    {},
    async ({ page, says, click }) => {
      await says("#sentence", /Start at the root, where MAX chooses, with α = -∞ and β = \+∞/);
      await says("#counts", /minimax 15 8 0 alphabeta 11 5 2/);
      for (let step = 2; step <= 9; step++) {
        await click("#next");
        await says("#progress", new RegExp(`Step ${step} of`));
      }
      await says("#sentence", /Cut, since 6 ≥ β = 5.*LRR is pruned/);
      await says(".node.focus", /≥ 6 α 6 β 5/);
      await says(".node.pruned", /^$/);
      await page.keyboard.press("ArrowLeft");
      await says("#sentence", /α rises to 6/);
      assert.equal(await page.$(".node.pruned"), null);
      await page.keyboard.press("End");
      await says("#sentence", /Value 5, best move L/);
      assert.deepEqual(await page.$$eval(".pruned input", (leaves) => leaves.map(({ value }) => value)), [
        "9",
        "0",
        "-1",
      ]);
      await page.waitForFunction(() => location.hash.includes("step=19"));
      await page.reload();
      await says("#sentence", /Value 5/);
    },
    width,
  );
}

visit(
  "a leaf can be edited, and a tree reordered or drawn at random",
  {},
  async ({ page, says, click, fill, valueIn }) => {
    await click("#worst-first");
    await says("#counts", /alphabeta 15 8/);
    await click("#best-first");
    await says("#counts", /alphabeta 11 5/);
    assert.equal(await valueIn("#tree"), "[[[5,3],[9,6]],[[0,-1],[2,1]]]");
    await fill("[aria-label='Leaf LLL']", "4,5");
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.querySelector("#tree").value.startsWith("[[[4.5,3]"));
    await page.select("#shape", "5 × 5");
    await click("#random");
    await says("#counts", /minimax 3,906 3,125/);
    assert.equal((await page.$$(".node")).length, 6);
    await click("[aria-label='Unfold 2']");
    await page.waitForSelector("[aria-label='Unfold 2.4']");
    const transform = () => page.$eval(".picture", ({ style }) => style.transform),
      before = await transform();
    await click("#zoom-out");
    assert.notEqual(await transform(), before);
  },
);

visit("practice names the first mistake, and why", { practise: "yes" }, async ({ says, click, fill }) => {
  const check = (pattern) => click("#check").then(() => says("#sentence", pattern));
  const give = (path, value) => fill(`[aria-label='Value of ${path}']`, value);
  await give("LL", "3");
  await check(/LL is not 3: MAX takes the highest of 3, 5, which is 5/);
  await give("LL", "5");
  await check(/You did not prune LRR. Cut, since 6 ≥ β = 5/);
  for (const path of ["LRR", "RLR"]) await click(`[aria-label='Prune ${path}']`);
  for (const [path, value] of [
    ["LR", ">=6"],
    ["L", "5"],
    ["RL", "2"],
    ["R", "5"],
    ["the root", "5"],
  ])
    await give(path, value);
  await check(/RLR cannot be pruned: when its turn comes, α = 5 and β = \+∞/);
  for (const path of ["RLR", "RR"]) await click(`[aria-label='Prune ${path}']`);
  await check(/All is right/);
  await give("LR", "<=6");
  await says("#sentence", /Fill in/);
  await check(/does not find <=6 at LR: it sees only 6, and so knows only ≥ 6/);
});

visit(
  "bad input stays in its field, and a link's text stays text",
  { tree: "{'<img src=x onerror=alert(1)>': [1, 2]}", lang: "fr" },
  async ({ page, says, fill, valueIn }) => {
    await says("#sentence", /On part de <img src=x/);
    assert.equal(await page.$("img"), null);
    await fill("#tree", "[[1,2],[3");
    await says("#tree-message", /column 8: this '\[' is never closed/);
    assert.equal(await valueIn("#tree"), "[[1,2],[3");
    await page.evaluate(() => (location.hash = `lang=en&tree=${"1".repeat(50_001)}`));
    await says("#tree-message", /longer than 50,000 characters/);
    await page.evaluate(() => (location.hash = "x".repeat(200_001)));
    await says(".message", /was not opened/);
  },
);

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
    await page.goBack();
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
    await says("#legal", /^(a8=\S+ ?){4}$/);
    await click("[data-move=a7a8q]");
    await says("#status", /White wins \(checkmate\)/);
  },
  380,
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

for (const game of ["othello", "tictactoe"]) {
  visit(
    `measuring ${game} gives the figures of the command that it shows`,
    { view: "measure", measure: game, budget: "20k" },
    async ({ page, says, click }) => {
      await click("#start");
      await says("#status", game === "othello" ? /Within the budget/ : /searched to their end: ordered needed/);
      const folder = mkdtempSync(`${tmpdir()}/lab-`),
        stored = (name) => csvParse(readFileSync(`${folder}/${name}`, "utf8"));
      plymeter(...(await page.$eval("#command", ({ innerText }) => innerText)).split(" ").slice(1), "--out", folder);
      const downloaded = csvParse(
        decodeURIComponent((await page.$eval("#download", ({ href }) => href)).split(",")[1]),
      );
      const counts = (rows) =>
        rows
          .map((row) =>
            [
              row.engine,
              ...["depth", "nodes", "leaves", "decided"].map((column) => Number(row[column]).toFixed(2)),
            ].join(),
          )
          .sort();
      assert.deepEqual(counts(downloaded), counts(stored("means.csv")));
      assert.deepEqual(
        await page.$$eval("#factors td:last-child", (cells) => cells.map(({ innerText }) => innerText)),
        stored("fit.csv").map(({ branching }) => (branching ? String(Number(Number(branching).toFixed(2))) : "–")),
      );
      assert.equal((await page.$$("#plot circle")).length, downloaded.length);
      rmSync(folder, { recursive: true });
    },
  );
}
