// The worker: starts the engine, and passes messages between the page and
// gomoku.interfaces.worker. docs/worker.md describes them.

import { download, downloadJson, downloadOrGiveUp, LoadError } from "./download.js";
import { Installer } from "./install.js";
import { startPython } from "./python.js";
import { forgetSnapshot, readSnapshot, writeSnapshot } from "./snapshot.js";

const PROTOCOL = 1;
// How long Python runs before the worker looks at its messages again.
const SLICE_MS = 8;

/** @import {Runtime, RuntimeFile} from "./download.js" */
/** @import {Pyodide} from "./python.js" */

// A worker's name is all that it can be told before it starts.
const told = self.name.split(" ");
// Pyodide keeps iOS away from WebAssembly's garbage collection, which crashes there. It knows an
// iPad from a Mac by this number, which a worker lacks.
if (told.includes("touch")) Object.assign(navigator, { maxTouchPoints: 5 });

/** @type {Promise<Runtime>} */
const runtime = downloadJson("runtime.json");
/** @type {Map<string, Promise<Uint8Array>>} Parts on their way, or here and not yet needed. */
const fetching = new Map();
/** @type {Pyodide} */
let pyodide;
/** @type {Installer} */
let install;
/** @type {any} The Python `Dispatcher`. */
let dispatcher;
/** @type {string[]} Messages that Python has not seen yet. */
const inbox = [];
// Unlike a timer, a channel yields to the message queue with no delay, in hidden tabs too.
const turns = new MessageChannel();
let turnBooked = false;
let alarm = 0;

turns.port1.onmessage = work;
self.onmessage = ({ data }) => {
  if (data?.type === "ping") return send("pong", { memory: memoryUsed() });
  if (data?.type === "prepare") return void fetchPart(weightsOf(data.data)).catch(() => {});
  inbox.push(JSON.stringify(data ?? null));
  bookTurn();
};
start().catch(fail);

async function start() {
  const { files, kernels, parts } = await runtime;
  const engine = files.compiled ?? files.interpreted;
  const [wasm, stdlib, micropip, wheel] = downloadAll([
    files.wasm,
    files.stdlib,
    files.micropip,
    engine,
  ]);
  // From here on, silence is the device's slowness and not the network's.
  const onLoaded = () => Promise.allSettled([wheel]).then(() => send("busy", true));
  const keep = told.includes("keep");
  const keptFiles = keep ? readSnapshot("files") : undefined;
  pyodide = await startPython(await runtime, { wasm, stdlib, micropip }, { keep, onLoaded });
  install = new Installer(pyodide);
  const kept = await keptFiles;
  const restored = kept && (await install.tryCompiled(kernels, () => install.keptEngine(kept)));
  const fromWheel = async () => install.wheel(engine, await wheel);
  const compiled =
    restored || (engine === files.compiled && (await install.tryCompiled(kernels, fromWheel)));
  if (!compiled) {
    const file = files.interpreted;
    await install.wheel(file, await (engine === file ? wheel : downloadAll([file])[0]));
  }
  dispatcher = pyodide.pyimport("gomoku.interfaces.worker.dispatch").Dispatcher(
    (/** @type {string} */ text) => self.postMessage(JSON.parse(text)),
    (/** @type {string} */ part) => void installPart(part).catch(fail),
    Object.keys(parts),
  );
  send("busy", false);
  send("ready", { protocol: PROTOCOL, compiled });
  bookTurn();
  if (keep && compiled && !restored) install.keepEngine();
  await writeSnapshot();
}

/**
 * Download side by side, reporting the total progress.
 * @param {RuntimeFile[]} files
 */
function downloadAll(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const arrived = files.map(() => 0);
  return files.map((file, index) => {
    const bytes = download(file, (count) => {
      arrived[index] = count;
      send("load", { loaded: arrived.reduce((sum, part) => sum + part), total });
    });
    bytes.catch(() => {}); // Reported where it is awaited, which may be later or never.
    return bytes;
  });
}

/** @param {string} rule */
function weightsOf(rule) {
  return `gomoku/engine/network/data/${rule}.weights`;
}

/** @param {string} part */
async function fetchPart(part) {
  const { parts } = await runtime;
  if (!Object.hasOwn(parts, part)) throw new LoadError("file_missing", { file: part });
  const bytes = fetching.get(part) ?? downloadOrGiveUp(parts[part]);
  fetching.set(part, bytes);
  bytes.catch(() => fetching.delete(part));
  return bytes;
}

/** @param {string} part a library's name, or the path of one of the package's data files */
async function installPart(part) {
  try {
    const bytes = await fetchPart(part);
    fetching.delete(part);
    if (part.includes("/")) install.data(part, bytes);
    else await installLibrary(part, bytes);
    dispatcher.part_arrived(part);
  } catch (error) {
    dispatcher.part_failed(part, summary(error));
  }
  bookTurn();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function installLibrary(name, bytes) {
  // Installing and importing hold the worker up for seconds, which must not pass for a hang.
  send("busy", true);
  try {
    await install.wheel((await runtime).parts[name], bytes);
    send("busy", true); // Another library may have ended meanwhile.
    pyodide.pyimport(name).destroy();
  } finally {
    send("busy", false);
  }
}

function bookTurn() {
  if (turnBooked || !dispatcher) return;
  turnBooked = true;
  turns.port2.postMessage(null);
}

function work() {
  turnBooked = false;
  clearTimeout(alarm);
  try {
    for (const text of inbox.splice(0)) dispatcher.receive(text);
    const until = performance.now() + SLICE_MS;
    let wait = 0;
    while (wait === 0) {
      if (performance.now() >= until) return bookTurn();
      wait = dispatcher.step();
    }
    // A worker's timers, unlike a page's, keep their pace in a hidden tab.
    if (wait) alarm = setTimeout(bookTurn, Math.ceil(wait * 1000));
  } catch (error) {
    // Python answers its own errors, so this one has killed the runtime.
    dispatcher = null;
    fail(error);
  }
}

/** The size of Python's WebAssembly memory in bytes. It never shrinks. */
function memoryUsed() {
  return /** @type {any} */ (pyodide)?._module.HEAPU8.length ?? 0;
}

/**
 * One line about an error, whose text may be a whole Python traceback.
 * @param {unknown} error
 */
function summary(error) {
  if (error instanceof LoadError) return error.message;
  const lines = String(error).split("\n");
  return lines.filter((line) => /^[\w.]+Error: /.test(line)).pop() ?? lines[0];
}

/** @param {unknown} error */
async function fail(error) {
  const { code, details } =
    error instanceof LoadError ? error : new LoadError("start_failed", { cause: summary(error) });
  if (!(error instanceof LoadError)) {
    console.error(error);
    await forgetSnapshot();
  }
  send("failed", { code, details });
}

/**
 * @param {string} type
 * @param {unknown} data
 */
function send(type, data) {
  self.postMessage({ type, data });
}
