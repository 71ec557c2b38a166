// Run by bundle.py, in a folder with static/ and node_modules/. Writes out/, and prints what
// esbuild made of it.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { page, workers, scripts } = JSON.parse(readFileSync("job.json", "utf-8"));
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none",
  jsx: "automatic",
  jsxImportSource: "preact",
  target: "es2022",
  outbase: "static",
  outdir: "out",
  logLevel: "error",
  metafile: true,
};
const [shared, ...others] = await Promise.all([
  build({ ...common, entryPoints: page, format: "esm", splitting: true }),
  build({ ...common, entryPoints: workers, format: "esm" }),
  // These also run in browsers that are too old for the page, to say so.
  build({ ...common, entryPoints: scripts, format: "iife", target: "es2015" }),
]).catch(() => process.exit(1));
const inputs = [shared, ...others].flatMap(({ metafile }) => Object.keys(metafile.inputs));
console.log(JSON.stringify({ outputs: shared.metafile.outputs, inputs }));
