// Makes the one file: node bundle.js LAB.wasm LAB.html
// LAB.wasm.notices lists the files that hold the notices of what is linked into the module.
// Beside LAB.wasm is fr.mo, which its build compiled from po/fr.po.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [wasm, html] = process.argv.slice(2);
/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
const packages = new Set();

/** @param {string} entry @param {Record<string, string>} [define] */
function bundle(entry, define) {
  const made = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    define,
  });
  for (const [input, { bytesInOutput }] of Object.entries(Object.values(made.metafile.outputs)[0].inputs))
    if (bytesInOutput) packages.add(input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return made.outputFiles[0].text;
}

/** @param {string} folder */
function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  return `${folder.split("node_modules/").pop()}\n\n${read(`${folder}/${file}`)}`;
}

/** Debian's notices only point to the common licences, which a reader of the page may not have. */
function moduleNotices() {
  const files = read(`${wasm}.notices`).trim().split("\n");
  const common = files.flatMap((file) => read(file).match(/\/usr\/share\/common-licenses\/[\w.-]*\w/g) ?? []);
  return [...new Set([...files, ...common])].map((file) => `${file}\n\n${read(file)}`);
}

/** The pairs of texts in a compiled catalogue, whose layout harness/model/catalogue.c shows. @param {string} path */
function readCatalogue(path) {
  const bytes = readFileSync(path);
  const [count, originals, translations] = [8, 12, 16].map((at) => bytes.readUInt32LE(at));
  /** @param {number} entry */
  function text(entry) {
    const start = bytes.readUInt32LE(entry + 4);
    return bytes.toString("utf8", start, start + bytes.readUInt32LE(entry));
  }
  return Array.from({ length: count }, (_, i) => [text(originals + 8 * i), text(translations + 8 * i)]);
}

/** @type {Record<string, string>} */
const parts = {
  style: bundle("page/lab.css"),
  boards: read("../../harness/formats/board/boards.js"),
  script: bundle("page/main.tsx", {
    WORKER_SOURCE: JSON.stringify(bundle("page/worker.ts")),
    FRENCH_CATALOGUE: JSON.stringify(readCatalogue(`${dirname(wasm)}/fr.mo`)),
  }),
  wasm: gzipSync(readFileSync(wasm), { level: 9 }).toString("base64"),
};
packages.delete(undefined);
parts.licences = [`plymeter\n\n${read("../../LICENSE")}`, ...moduleNotices(), ...[...packages].map(licenceOf)].join(
  "\n\n",
);
writeFileSync(
  html,
  read("page/index.html").replace(/@(\w+)@/g, (_, name) => parts[name]),
);
