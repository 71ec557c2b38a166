// Runs in a worker: starts the engine, and passes messages between the page and
// gomoku.interfaces.worker.

import { type Bytes, type Files, fileError, LoadError, type RuntimeFile } from "./files.ts";
import { Installer } from "./install.ts";
import { type Pyodide, startPython } from "./python.ts";
import { forgetSnapshot, readSnapshot, writeSnapshot } from "./snapshot.ts";

const PROTOCOL = 1;
// How long Python runs before the worker looks at its messages again.
const SLICE_MS = 8;
const STALL_MS = 45_000;

/** Whether the device has a touch screen, and whether to keep a snapshot of the start. */
type Options = { touch: boolean; keep: boolean };

/** The Python class of that name. */
interface Dispatcher {
  receive(text: string): void;
  step(): number | undefined;
  part_arrived(part: string): void;
  part_failed(part: string, cause: string): void;
}

let source: Files;
/** Parts on their way, or here and not yet needed. */
const fetching = new Map<string, Promise<Bytes>>();
let pyodide: Pyodide;
let install: Installer;
let dispatcher: Dispatcher | null = null;
let keep = false;
/** Requests wait meanwhile: a library imported half installed stays broken. */
let installing = 0;
/** Messages that Python has not seen yet. */
const inbox: string[] = [];
// Unlike a timer, a channel yields to the message queue with no delay, in hidden tabs too.
const turns = new MessageChannel();
let turnBooked = false;
let alarm = 0;

export function serve(files: Files, options: Options): void {
  [source, keep] = [files, options.keep];
  // Pyodide keeps iOS away from WebAssembly's garbage collection, which crashes there. It knows an
  // iPad from a Mac by this number, which a worker lacks.
  if (options.touch) Object.assign(navigator, { maxTouchPoints: 5 });
  turns.port1.onmessage = work;
  self.onmessage = ({ data }) => {
    if (data?.type === "ping") return send("pong", { memory: memoryUsed() });
    if (data?.type === "prepare") return void fetchPart(weightsOf(data.data)).catch(() => {});
    inbox.push(JSON.stringify(data ?? null));
    bookTurn();
  };
  start().catch(fail);
}

async function start() {
  const { files, kernels, parts } = await source.runtime;
  const engine = files.compiled ?? files.interpreted;
  const [wasm, stdlib, micropip, wheel] = downloadAll([
    files.wasm,
    files.stdlib,
    files.micropip,
    engine,
  ]);
  // From here on, silence is the device's slowness and not the network's.
  const onLoaded = () => Promise.allSettled([wheel]).then(() => send("busy", true));
  const keptFiles = keep ? readSnapshot("files") : undefined;
  pyodide = await startPython(source, { wasm, stdlib, micropip }, { keep, onLoaded });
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
    (text: string) => self.postMessage(JSON.parse(text)),
    (part: string) => void installPart(part).catch(fail),
    Object.keys(parts),
  );
  send("busy", false);
  send("ready", { protocol: PROTOCOL, compiled });
  bookTurn();
  if (keep && compiled && !restored) install.keepEngine();
  await writeSnapshot();
}

/** Download side by side, reporting the total progress. */
function downloadAll(files: RuntimeFile[]) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const arrived = files.map(() => 0);
  return files.map((file, index) => {
    const bytes = source.download(file, (count) => {
      arrived[index] = count;
      send("load", { loaded: arrived.reduce((sum, part) => sum + part), total });
    });
    bytes.catch(() => {}); // Reported where it is awaited, which may be later or never.
    return bytes;
  });
}

/** For a download that the page does not watch. */
function downloadOrGiveUp(file: RuntimeFile) {
  return new Promise<Bytes>((resolve, reject) => {
    let timer = 0;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(fileError("network", file.url)), STALL_MS);
    };
    wait();
    source
      .download(file, wait)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

const weightsOf = (rule: string) => `gomoku/engine/network/data/${rule}.weights`;

async function fetchPart(part: string) {
  const { parts } = await source.runtime;
  if (!Object.hasOwn(parts, part)) throw new LoadError("file_missing", { file: part });
  const bytes = fetching.get(part) ?? downloadOrGiveUp(parts[part]);
  fetching.set(part, bytes);
  bytes.catch(() => fetching.delete(part));
  return bytes;
}

/** `part` is a library's name, or the path of one of the package's data files. */
async function installPart(part: string) {
  try {
    const bytes = await fetchPart(part);
    fetching.delete(part);
    if (part.includes("/")) install.data(part, bytes);
    else await installLibrary(part, bytes);
    dispatcher?.part_arrived(part);
  } catch (error) {
    dispatcher?.part_failed(part, summary(error));
  }
  bookTurn();
}

async function installLibrary(name: string, bytes: Bytes) {
  // Installing and importing hold the worker up for seconds, which must not pass for a hang.
  send("busy", true);
  installing++;
  try {
    await install.wheel((await source.runtime).parts[name], bytes);
    send("busy", true); // Another library may have ended meanwhile.
    pyodide.pyimport(name).destroy();
  } finally {
    installing--;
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
  if (!dispatcher || installing) return;
  try {
    for (const text of inbox.splice(0)) dispatcher.receive(text);
    const until = performance.now() + SLICE_MS;
    let wait: number | undefined = 0;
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
  return (pyodide as { _module?: { HEAPU8: Uint8Array } })?._module?.HEAPU8.length ?? 0;
}

/** One line about an error, whose text may be a whole Python traceback. */
function summary(error: unknown) {
  if (error instanceof LoadError) return error.message;
  const lines = String(error).split("\n");
  return lines.filter((line) => /^[\w.]+Error: /.test(line)).pop() ?? lines[0];
}

async function fail(error: unknown) {
  const { code, details } =
    error instanceof LoadError ? error : new LoadError("start_failed", { cause: summary(error) });
  if (!(error instanceof LoadError)) {
    console.error(error);
    if (keep) await forgetSnapshot();
  }
  send("failed", { code, details });
}

function send(type: string, data: unknown) {
  self.postMessage({ type, data });
}
