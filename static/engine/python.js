// Starts Pyodide from checked bytes, with micropip imported. Getting that far is most of a start,
// so the memory is kept as a snapshot, from which a later visit goes on.

import { gunzip, importFrom, LoadError } from "./download.js";
import { readSnapshot, setAside } from "./snapshot.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {import("./download.js").Runtime} Runtime */
/** @typedef {Promise<Uint8Array<ArrayBuffer>>} Bytes */

const MICROPIP = "/lib/micropip.whl";
const WARM_UP = `
import sys
sys.path.append("${MICROPIP}")
import micropip, dataclasses, importlib.resources, inspect, json, random, traceback
`;

/**
 * @param {Runtime} runtime
 * @param {{wasm: Bytes, stdlib: Bytes, micropip: Bytes}} downloads
 * @param {{keep: boolean, onLoaded: () => Promise<void>}} options whether to use a snapshot, and
 *   what to wait for once the files are here, before Python holds the worker up
 * @returns {Promise<Pyodide>}
 */
export async function startPython({ files, lock }, downloads, { keep, onLoaded }) {
  const [loadPyodide, createModule, wasm, stdlib, micropip, snapshot] = await Promise.all([
    importFrom(files.loader, "loadPyodide"),
    importFrom(files.glue, "default"),
    downloads.wasm.then(compile),
    downloads.stdlib.then(gunzip),
    downloads.micropip,
    keep ? readSnapshot("memory") : undefined,
  ]);
  await onLoaded();
  const stdLibURL = URL.createObjectURL(stdlib);
  /** @type {any} Pyodide's inner API. */
  let api;
  /** @type {(options: object) => Promise<Pyodide>} */
  const load = (options) =>
    loadPyodide({
      ...options,
      stdLibURL,
      indexURL: "data:,", // Pyodide has all its files, and would fetch the WebAssembly again.
      packageBaseUrl: new URL(".", import.meta.url).href,
      lockFileContents: lock,
      createPyodideModule: (/** @type {any} */ settings) => {
        api = settings.API;
        return instantiate(createModule, settings, wasm);
      },
      _snapshotDeserializer: (/** @type {number} */ index) => heldByMicropip(api)[index],
      fsInit: (/** @type {Pyodide["FS"]} */ disk) => disk.writeFile(MICROPIP, micropip),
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

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function compile(bytes) {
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
 * @param {(settings: object) => Promise<unknown>} createModule
 * @param {object} settings
 * @param {WebAssembly.Module} wasm
 */
function instantiate(createModule, settings, wasm) {
  const errorMark = Symbol("error");
  return new Promise((resolve, reject) => {
    /** @type {(imports: any, done: Function) => void} */
    const instantiateWasm = (imports, done) => {
      // How Pyodide's C code marks and recognises a JavaScript call that threw.
      imports.env.Jsv_GetError_import = () => errorMark;
      imports.env.JsvError_Check = (/** @type {unknown} */ value) => value === errorMark;
      WebAssembly.instantiate(wasm, imports)
        .then((instance) => done(instance, wasm))
        .catch(reject);
    };
    createModule({ ...settings, instantiateWasm }).then(resolve, reject);
  });
}

/**
 * @param {(options: object) => Promise<Pyodide>} load
 * @param {ArrayBuffer} snapshot
 */
async function restore(load, snapshot) {
  try {
    const pyodide = await load({ _loadSnapshot: snapshot });
    pyodide.runPython("random.seed()"); // or every visit would draw the same numbers
    return pyodide;
  } catch (error) {
    console.warn("The snapshot is of no use, so Python starts afresh.", error);
    return null;
  }
}

/**
 * The JavaScript objects that Python refers to, which a snapshot of its memory can only name.
 * @param {any} api
 */
function heldByMicropip(api) {
  return [api.public_api, api.public_api.loadPackage, api.install, api.loadBinaryFile];
}

/** @param {any} api */
function memoryOf(api) {
  return api.makeSnapshot((/** @type {unknown} */ held) => {
    const index = heldByMicropip(api).indexOf(held);
    if (index < 0) throw new Error(`Python holds ${held}`);
    return index;
  });
}
