import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { csvParse } from "d3-dsv";
import { plymeter } from "../support.js";
import { visit } from "./visit.js";

for (const game of ["othello", "tictactoe"]) {
  visit(
    `measuring ${game} gives the figures of the command that it shows`,
    { view: "measure", measure: game, budget: "20k" },
    async ({ page, says, click }) => {
      await click("#start");
      await says("#status", /^Within 20,000 nodes/);
      const folder = mkdtempSync(`${tmpdir()}/lab-`),
        stored = (name) => csvParse(readFileSync(`${folder}/${name}`, "utf8"));
      const said = plymeter(
        ...(await page.$eval("#command", ({ innerText }) => innerText)).split(" ").slice(1),
        "--out",
        folder,
      );
      assert.ok(said.replace(/\s+/g, " ").includes(await page.$eval("#status", ({ innerText }) => innerText)));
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

visit(
  "an engine that proves all is not said to fall short",
  { view: "measure", measure: "tictactoe", engines: "solver selective" },
  async ({ says, click }) => {
    await click("#start");
    await says("#status", /solver looks 7 plies ahead \(which proves every position\) and selective at least 64/);
    await says("#proofs", /selective. By depth 64 it had proved 17 of 20/);
  },
);

visit(
  "results keep their command, and outlast another view",
  { view: "measure", budget: "2k" },
  async ({ says, click, fill, finds }) => {
    await click("#start");
    await says("#status", /^Within 2,000 nodes/);
    await click("#view-step");
    await click("#view-measure");
    await says("#status", /^Within 2,000 nodes/);
    await fill("#budget", "lots");
    await click("#start");
    await says("#budget-message", /lots/);
    await finds(".stale #plot circle");
    await says("#command", /--budget 2k$/);
  },
);
