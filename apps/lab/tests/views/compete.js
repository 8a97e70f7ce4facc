import assert from "node:assert/strict";
import { tournament } from "../support.js";
import { visit } from "./visit.js";

visit(
  "a match has the games and the verdict of the command that it shows",
  { view: "compete", pairs: "40" },
  async ({ page, says, click, fill, finds, textOf, holds, until, back }) => {
    await fill("#weight-centre", "-3");
    await page.focus("[aria-label=threat]");
    await page.keyboard.press("ArrowRight");
    await holds("#mine-options", "eval.centre=-3,eval.threat=5");
    await until(() => location.hash.includes("eval.threat%3D5"));
    await page.reload();
    await click("#start");
    await finds("[data-verdict]");

    const { said, games, match } = tournament(...(await textOf("#command")).split(" ").slice(2));
    assert.match(await textOf("#status"), /rival is stronger than mine/);
    assert.ok(said.includes(await textOf("#status")));
    await says("#score", new RegExp(`Won ${match.wins}, drawn ${match.draws}, lost ${match.losses}:`));
    assert.equal((await page.$$("#games button")).length, games.length);

    await click("#games button:nth-child(4)");
    await says("#status", /wins|draw/);
    await holds("#position", games[3].opening);
    await says("#played", new RegExp(`${games[3].moves}$`));
    await click("#undo");
    await says("#status", /Paused/);
    await back();
    await click("#language");
    await says("#status", /rival est plus fort que mine/);
    await fill("#pairs", "41");
    await finds(".stale #games");
    await says("#command", /--pairs 40/);
  },
);

visit(
  "a long match can be stopped, and then has no verdict",
  { view: "compete", pairs: "1000", each: "200k", mine: "ordered:eval.centre=-9" },
  async ({ page, says, click }) => {
    await click("#start");
    await says("#score", /Won/);
    await click("#start");
    await says("#status", /Stopped after \d+ of 2,000 games/);
    assert.equal(await page.$("[data-verdict]"), null);
  },
  { width: 380 },
);

visit(
  "a heuristic can be made the rival, and goes with its game",
  { view: "compete", mine: "pvs:eval.threat=9", pairs: "5" },
  async ({ page, says, click, holds }) => {
    await click("#make-rival");
    await holds("#rival-options", "eval.threat=9");
    await click("#start");
    await says("#status", /identical moves/);
    await page.select("#compete", "nim");
    await says("#weights", /no weights/);
    await holds("#mine-options", "");
  },
);

visit(
  "a weight is stored as it is typed, and a finished match outlasts a stopped one",
  { view: "compete", pairs: "100", each: "10k", mine: "ordered:name=Ana" },
  async ({ page, says, click, fill, holds, finds }) => {
    for (const typed of ["0.05", "-2,5"]) {
      await fill("#weight-centre", typed);
      await holds("#mine-options", `eval.centre=${typed.replace(",", ".")},name=Ana`);
    }
    await click("#start");
    await finds("[data-verdict]");
    await page.$eval("#start", (start) => start.click());
    await says("#status", /Playing/);
    await page.$eval("#start", (start) => start.click());
    await says("#status", /rival is stronger than Ana/);
    await click("#make-rival");
    await holds("#rival-options", "eval.centre=-2.5");
  },
);
