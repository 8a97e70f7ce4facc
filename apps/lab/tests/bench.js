// For bench/lab: prints the page's milliseconds to be ready, its speed over the native program's, and
// its longest stall while an engine thinks, and the time of a match, both in milliseconds.
import { PAGE, openBrowser, table } from "./support.js";

const ROUNDS = 5;
const SEARCH = { position: "4453", engine: "alphabeta", depth: "11" };
const median = (figures) => figures.sort((a, b) => a - b)[figures.length >> 1];
const browser = await openBrowser();
const ready = [],
  speeds = { alphabeta: [], pvs: [] },
  stalls = [],
  matches = [];

async function open(link, selector) {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#${new URLSearchParams({ lang: "en", ...link })}`);
  await page.waitForSelector(selector);
  return page;
}

for (let round = 0; round < ROUNDS; round++) {
  const first = await open({}, "#sentence");
  ready.push(await first.evaluate(() => performance.now()));
  await first.close();
  const competing = await open(
    { view: "compete", mine: "ordered:eval.threat=9", each: "2000", pairs: "100" },
    "#start",
  );
  const start = performance.now();
  await competing.click("#start");
  await competing.waitForSelector("[data-verdict]");
  matches.push(performance.now() - start);
  await competing.close();
  for (const [engine, depth] of [
    [SEARCH.engine, SEARCH.depth],
    ["pvs", "20"],
  ]) {
    const page = await open(
      { view: "play", position: SEARCH.position, first: engine, second: "", limit: "depth", amount: depth },
      "#status",
    );
    stalls.push(
      await page.evaluate(async () => {
        let longest = 0;
        for (let before = performance.now(); document.querySelector("#thoughts").hidden; before = performance.now()) {
          await new Promise((resolve) => setTimeout(resolve, 10));
          longest = Math.max(longest, performance.now() - before);
        }
        return longest;
      }),
    );
    const seconds = await page.$eval("#thoughts tr:last-child td", ({ innerText }) => parseFloat(innerText));
    await page.close();
    speeds[engine].push(
      table("search", "connect4", "--position", SEARCH.position, "-e", engine, "--depth", depth)[0].seconds / seconds,
    );
  }
}
await browser.close();
console.log(
  median(ready).toFixed(0),
  median(speeds.alphabeta).toFixed(2),
  median(speeds.pvs).toFixed(2),
  Math.max(...stalls).toFixed(0),
  median(matches).toFixed(0),
);
