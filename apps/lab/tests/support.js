// What the lab's tests and its benchmark share. BUILD names a build that has plymeter and the lab.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { csvParse } from "d3-dsv";
import { launch } from "puppeteer-core";

export const BUILD = resolve(process.env.BUILD ?? "../../build");
export const PAGE = pathToFileURL(`${BUILD}/lab.html`).href;

export function plymeter(...words) {
  return execFileSync(`${BUILD}/plymeter`, words, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

export const table = (...words) => csvParse(plymeter(...words, "--csv"));

/** What a run says on one line, its games, and its match as the engine `mine` sees it. */
export function tournament(...words) {
  const folder = mkdtempSync(`${tmpdir()}/lab-`);
  const said = plymeter("tournament", ...words, "--out", folder).replace(/\s+/g, " ");
  const [games, matches] = ["games", "matches"].map((name) => csvParse(readFileSync(`${folder}/${name}.csv`, "utf8")));
  rmSync(folder, { recursive: true });
  return { said, games, match: matches.find(({ engine }) => engine === "mine") };
}

/** BROWSER may name a Firefox, which would optimise all of the module again for each short test. */
export function openBrowser() {
  const name = process.env.BROWSER ?? "chromium";
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (name.includes("firefox"))
    return launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox: { "javascript.options.wasm_optimizingjit": false },
    });
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
  ];
  return launch({ executablePath, pipe: true, args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args });
}
