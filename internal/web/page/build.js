// Bundles the page into ../static, with the licences of the packages that go into it.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, minify: true, target: "es2022", outdir: "../static", logLevel: "warning" };

rmSync("../static/parts", { recursive: true, force: true });
mkdirSync("../static/parts");

const { metafile } = await build({
  ...common,
  entryPoints: { page: "src/main.tsx" },
  format: "esm",
  splitting: true,
  chunkNames: "parts/[name]-[hash]",
  metafile: true,
  preserveSymlinks: true,
  banner: { js: "/*! Includes the work of others, under the licences in parts/licenses.txt. */" },
});

// page.css has the styles of every part too, so nothing asks for a part's own copy.
for (const path of Object.keys(metafile.outputs)) if (/\/parts\/.*\.css$/.test(path)) rmSync(path);

// Only the static form has these, and the release completes them.
await build({ ...common, entryPoints: ["src/static/worker.ts", "src/static/offline.ts"], format: "iife" });

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence`);
  return `== ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}\n`;
}

const packages = Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
writeFileSync("../static/parts/licenses.txt", [...new Set(packages)].sort().map(licenceOf).join(""));
