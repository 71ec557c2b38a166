// `npm test [WORD...]` runs the page's tests in Node: all, or those whose path has one of the words.

import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

const OUT = "build/page-tests";
const words = process.argv.slice(2);
const tests = readdirSync("tests/page", { recursive: true })
  .filter((name) => name.endsWith(".test.ts"))
  .filter((name) => !words.length || words.some((word) => name.includes(word)));
if (!tests.length) throw new Error(`no test's path has ${words.join(" or ")}`);

rmSync(OUT, { recursive: true, force: true });
await build({
  entryPoints: tests.map((name) => `tests/page/${name}`),
  outbase: "tests/page",
  outdir: OUT,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  sourcemap: "inline",
}).catch(() => process.exit(1));
const built = tests.map((name) => `${OUT}/${name.replace(/ts$/, "js")}`);
const flags = ["--enable-source-maps", "--test", "--test-concurrency=2", "--test-reporter=spec"];
process.exit(spawnSync(process.execPath, [...flags, ...built], { stdio: "inherit" }).status ?? 1);
