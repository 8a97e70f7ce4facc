import assert from "node:assert/strict";
import { plymeter } from "../support.js";
import { visit } from "./visit.js";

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
    { width },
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
    await click("[title='Unfold #2']");
    await page.waitForSelector("[title='Unfold #2.4']");
    await click("#whole");
    await click("[aria-label='Unfold #3']");
    await page.waitForSelector("[aria-label='Unfold #3.4']");
    const transform = () => page.$eval(".picture", ({ style }) => style.transform),
      before = await transform();
    await click("#zoom-out");
    assert.notEqual(await transform(), before);
  },
);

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

/** In the page: goes through all steps, and gives the first fault. */
async function faultOfAnyStep() {
  const one = (selector) => document.querySelector(selector);
  const [, steps] = one("#progress")
    .innerText.replaceAll(",", "")
    .match(/of (\d+)/);
  for (let step = 1; step <= steps; step++) {
    const frame = one(".frame").getBoundingClientRect();
    const wanted = [...document.querySelectorAll(".node.line")];
    const windows = wanted.filter((node) => node.querySelector(".window"));
    const depth = one(".node.focus")
      .title.replace(/^Unfold /, "")
      .replace("the root", "")
      .split(" ")
      .filter(Boolean).length;
    if (wanted.length !== depth + 1) return `step ${step}: ${wanted.length} nodes of the path`;
    if (step < steps && windows.length < Math.max(1, depth)) return `step ${step}: bounds are missing`;
    if (
      [...document.querySelectorAll(".flap")].some(
        ({ offsetTop }) => Math.abs(offsetTop - one(".focus").offsetTop) < 50,
      )
    )
      return `step ${step}: siblings are hidden`;
    for (const part of document.querySelectorAll(".node, .node span")) {
      const box = part.getBoundingClientRect();
      const size = (parseFloat(getComputedStyle(part).fontSize) * box.width) / part.offsetWidth;
      const isInside =
        box.left >= frame.left &&
        box.right <= frame.right &&
        box.top >= frame.top &&
        box.bottom <= Math.min(frame.bottom, innerHeight);
      if (part.innerText && !(isInside && size > 13.5 && part.scrollWidth <= part.clientWidth + 1))
        return `step ${step}: '${part.innerText}'`;
    }
    one("#next").click();
    await new Promise((resolve) => queueMicrotask(resolve));
    if (
      step < steps &&
      !one("#progress")
        .innerText.replaceAll(",", "")
        .startsWith(`Step ${step + 1} `)
    )
      return `step ${step} is stuck`;
  }
  return `none in ${steps > 30 ? "many" : "few"} steps`;
}

for (const [from, at, depth] of [
  ["connect4", "4453", "2"],
  ["chess", "", "2"],
  ["othello", "f5d6", "3"],
  ["tictactoe", "X../.O./..X", "6"],
  ["einstein", "123../45.../6...f/...ed/..cba X 5", "2"],
]) {
  visit(
    `at every step in ${from}, the path, its bounds and the siblings can be read`,
    { from, at, depth },
    async ({ page, finds }) => {
      await finds(".beside svg");
      assert.equal(await page.evaluate(faultOfAnyStep), "none in many steps");
    },
  );
}

visit("siblings that find no room are a click away", { from: "go", depth: "1" }, async ({ says, click }) => {
  await says(".picture", /a9.*\d+›/);
  await click(".flap");
  await says(".picture", /‹\d+/);
});

visit(
  "a tie at the root shows as no false bound",
  { engine: "ordered" },
  async ({ page, says, click, until, valueIn, textOf }) => {
    await click("#worst-first");
    await says("#counts", /alphabeta 15 8/);
    await page.evaluate(() => (location.hash = `lang=en&engine=ordered&tree=[[5,6],[4,2],[9,5]]&step=5`));
    await says("#sentence", /α rises to 5\./);
    await click("#next");
    await says("#sentence", /Go down to #0, .* α = 5⁻ .* would win a tie/);
    await says(".node.focus", /α 5⁻/);
    await until(() => location.hash.includes("step=6"));
    assert.ok(plymeter("tree", await valueIn("#tree"), "-e", "ordered", "--steps").includes(await textOf("#sentence")));
  },
);

visit("a refused depth dims all that is of the last", { from: "connect4" }, async ({ says, fill, finds }) => {
  await says("#counts", /minimax 57/);
  await fill("#depth", "9");
  await says("#depth-message", /too large/);
  await finds("#counts.stale");
  await finds(".stale .frame");
});

visit(
  "a leaf that is no number changes nothing, and a run waits for an edit",
  {},
  async ({ page, says, click, fill, holds }) => {
    await fill("[aria-label='Leaf LLL']", "5o");
    await page.keyboard.press("Enter");
    await says("#sentence", /“5o” cannot be a leaf/);
    await holds("#tree", "[[[3,5],[6,9]],[[1,2],[0,-1]]]");
    await click("#run");
    await fill("[aria-label='Leaf LLR']", "4");
    await says("#run", /Run/);
    await page.$eval("#next", (next) => next.click());
    await page.keyboard.type("2");
    await page.keyboard.press("Enter");
    await holds("#tree", "[[[3,42],[6,9]],[[1,2],[0,-1]]]");
  },
);

const PASTED = "# week 5\nleft = [5, 5]  # both 5\ntree = [left, [2, 5]]";

visit(
  "pasted text keeps its comments, and Back takes back each edit",
  { tree: PASTED },
  async ({ page, click, fill, holds, back }) => {
    await fill("[aria-label='Leaf left.1']", "7");
    await page.keyboard.press("Enter");
    await holds("#tree", PASTED.replace("5, 5", "5, 7"));
    await click("#worst-first");
    const reordered = "[[5,2],{'name':'left','children':[7,5]}]";
    await holds("#tree", reordered);
    await fill("#tree", "[1,2]");
    for (const text of [reordered, PASTED.replace("5, 5", "5, 7"), PASTED]) {
      await back();
      await holds("#tree", text);
    }
  },
);

visit(
  "chance nodes are stepped through, edited and reordered",
  { tree: "[chance([[4,2],[8,6]],[0.9,0.1]),chance([[9,7],[1,3]])]" },
  async ({ page, says, click, fill, holds }) => {
    await says(".picture", /0\.9.*0\.1/);
    await click("#next");
    await says("#sentence", /Go down to L, where chance decides/);
    await page.keyboard.press("End");
    await says("#sentence", /Value 4, best move R/);
    await fill("[aria-label='Leaf RLR']", "1");
    await page.keyboard.press("Enter");
    await says("#sentence", /./);
    await holds("#tree", "[chance([[4,2],[8,6]],[0.9,0.1]),chance([[9,1],[1,3]])]");
    await click("#best-first");
    await holds("#tree", "[chance([[2,4],[6,8]],[9,1]),chance([[1,9],[1,3]],[1,1])]");
  },
);

visit("a clicker steps on after an engine was chosen", {}, async ({ page, says, finds, holds }) => {
  await finds("#engine");
  await page.focus("#engine");
  await page.select("#engine", "minimax");
  await says("#progress", /Step 1 of 22/);
  await page.keyboard.press("PageDown");
  await says("#progress", /Step 2 of 22/);
  await holds("#engine", "minimax");
});

visit(
  "a swipe leaves the tree where it is",
  {},
  async ({ page, finds }) => {
    await finds(".node");
    const transform = () => page.$eval(".picture", ({ style }) => style.transform),
      before = await transform();
    const { x, y } = await (await page.$(".frame")).boundingBox();
    await page.touchscreen.touchStart(x + 20, y + 150);
    for (const step of [1, 2, 3]) await page.touchscreen.touchMove(x + 20 + 80 * step, y + 150 - 30 * step);
    await page.touchscreen.touchEnd();
    assert.equal(await transform(), before);
  },
  { width: 380, hasTouch: true },
);

visit(
  "no name reads as a value, and no hint has backticks",
  { tree: "[[1,2,3],[4,5,6]]", step: "3" },
  async ({ page, says }) => {
    await says("#sentence", /The leaf #0\.0 is worth 1/);
    await says(".edge", /^#0$/);
    for (const view of ["play", "compete"]) {
      await page.evaluate(
        (view) => (location.hash = `lang=en&view=${view}&second=pvs&first=tt&mine=pvs&compete=einstein`),
        view,
      );
      await says("aside", view === "play" ? /Position/ : /one_step.*Seed/);
      await says("aside", /^[^`]*$/);
    }
  },
);
