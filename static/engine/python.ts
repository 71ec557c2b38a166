// Starts Pyodide from checked bytes, with micropip imported. Getting that far is most of a start,
// so the memory is kept as a snapshot, from which a later visit goes on.

import type { PyodideAPI } from "pyodide";
import { type Bytes, type Files, LoadError } from "./files.ts";
import { readSnapshot, setAside } from "./snapshot.ts";

export type Pyodide = PyodideAPI;
type Load = (options: object) => Promise<Pyodide>;
type CreateModule = (settings: object) => Promise<unknown>;

/** What is used of Pyodide's inner API. */
interface Inner {
  public_api: Pyodide;
  install: unknown;
  loadBinaryFile: unknown;
  makeSnapshot(name: (held: unknown) => number): Bytes;
}

const MICROPIP = "/lib/micropip.whl";
const WARM_UP = `
import sys
sys.path.append("${MICROPIP}")
import micropip, dataclasses, importlib.resources, inspect, json, random, traceback
`;

/**
 * `keep` says whether to use a snapshot. `onLoaded` is waited for once the files are here, before
 * Python holds the worker up.
 */
export async function startPython(
  source: Files,
  downloads: Record<"wasm" | "stdlib" | "micropip", Promise<Bytes>>,
  { keep, onLoaded }: { keep: boolean; onLoaded: () => Promise<void> },
): Promise<Pyodide> {
  const { files, lock } = await source.runtime;
  const [loadPyodide, createModule, wasm, stdlib, micropip, snapshot] = await Promise.all([
    source.importFrom<Load>(files.loader, "loadPyodide"),
    source.importFrom<CreateModule>(files.glue, "default"),
    downloads.wasm.then(compile),
    downloads.stdlib.then(gunzip),
    downloads.micropip,
    keep ? readSnapshot("memory") : undefined,
  ]);
  await onLoaded();
  const stdLibURL = source.addressOf(stdlib);
  let api: Inner;
  const load: Load = (options) =>
    loadPyodide({
      ...options,
      stdLibURL,
      indexURL: "data:,", // Pyodide has all its files, and would fetch the WebAssembly again.
      packageBaseUrl: "data:,",
      lockFileContents: lock,
      createPyodideModule: (settings: { API: Inner }) => {
        api = settings.API;
        return instantiate(createModule, settings, wasm);
      },
      _snapshotDeserializer: (index: number) => heldByMicropip(api)[index],
      fsInit: (disk: Pyodide["FS"]) => disk.writeFile(MICROPIP, micropip),
    });
  try {
    const restored = snapshot && (await restore(load, snapshot));
    if (restored) return restored;
    const pyodide = await load({ _makeSnapshot: keep });
    pyodide.runPython(WARM_UP);
    if (keep) setAside("memory", () => memoryOf(api));
    return pyodide;
  } finally {
    URL.revokeObjectURL(stdLibURL);
  }
}

async function gunzip(bytes: Bytes) {
  if (!self.DecompressionStream) {
    throw new LoadError("browser_too_old", { feature: "DecompressionStream" });
  }
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function compile(bytes: Bytes) {
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    // The bytes are known to be right, so a compile error is the browser's.
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    throw new LoadError("browser_too_old", { feature: "WebAssembly 2.0" });
  }
}

/**
 * Emscripten's hook for a module that is already compiled. Pyodide's own use of it only logs a
 * failure, and never ends.
 */
function instantiate(createModule: CreateModule, settings: object, wasm: WebAssembly.Module) {
  const errorMark = Symbol("error");
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ) => {
      // How Pyodide's C code marks and recognises a JavaScript call that threw.
      imports.env.Jsv_GetError_import = () => errorMark;
      imports.env.JsvError_Check = (value: unknown) => value === errorMark;
      WebAssembly.instantiate(wasm, imports)
        .then((instance) => done(instance, wasm))
        .catch(reject);
    };
    createModule({ ...settings, instantiateWasm }).then(resolve, reject);
  });
}

async function restore(load: Load, snapshot: ArrayBuffer) {
  try {
    const pyodide = await load({ _loadSnapshot: snapshot });
    pyodide.runPython("random.seed()"); // or every visit would draw the same numbers
    return pyodide;
  } catch (error) {
    console.warn("The snapshot is of no use, so Python starts afresh.", error);
    return null;
  }
}

/** The JavaScript objects that Python refers to, which a snapshot of its memory can only name. */
function heldByMicropip(api: Inner): unknown[] {
  return [api.public_api, api.public_api.loadPackage, api.install, api.loadBinaryFile];
}

function memoryOf(api: Inner) {
  return api.makeSnapshot((held) => {
    const index = heldByMicropip(api).indexOf(held);
    if (index < 0) throw new Error(`Python holds ${held}`);
    return index;
  });
}
