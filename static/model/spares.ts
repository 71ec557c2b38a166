// More workers, where the device has cores and memory to spare. Searches, reviews and the prover
// share them.

import { EngineClient } from "../engine/client.ts";
import { isOneOf, THREADED } from "../engine/options.ts";
import { searchWith } from "../engine/team.ts";
import { engine } from "./engine.ts";

const MOST = 3;
const IDLE_MS = 60_000;

const spares: EngineClient[] = [];
let users = 0;
let retirement: ReturnType<typeof setTimeout> | undefined;

const isPhone = () => globalThis.matchMedia?.("(pointer: coarse)").matches ?? true;

/** A worker takes about 150 MB. Only Chromium says how much there is; elsewhere, spare phones. */
function affordable(): number {
  const device: { hardwareConcurrency?: number; deviceMemory?: number } =
    globalThis.navigator ?? {};
  const gigabytes = isPhone() ? Math.min(device.deviceMemory ?? 2, 4) : (device.deviceMemory ?? 8);
  return Math.min((device.hardwareConcurrency ?? 1) - 1, Math.floor(gigabytes / 2) - 1, MOST);
}

/** Lends spare workers for the length of `work`. `hire` starts more, and gives the ready ones. */
export async function withSpares<T>(
  work: (hire: (useful?: number) => EngineClient[]) => Promise<T>,
): Promise<T> {
  users++;
  clearTimeout(retirement);
  try {
    return await work((useful = MOST) => {
      while (spares.length < Math.min(useful, affordable()))
        spares.push(new EngineClient({ ...engine.options, restart: false }));
      return spares.filter(({ state }) => state === "ready");
    });
  } finally {
    if (!--users && spares.length) retirement = setTimeout(dismissSpares, IDLE_MS);
  }
}

/** Lets the spares help with one of the engine's searches. A phone's battery is spared. */
export function withTeam<T>(algorithm: string, search: (team?: string) => Promise<T>): Promise<T> {
  if (isPhone() || !isOneOf(THREADED, algorithm)) return search();
  return withSpares((hire) => searchWith(engine, hire, algorithm, search));
}

export function dismissSpares() {
  clearTimeout(retirement);
  for (const spare of spares.splice(0)) spare.terminate();
}
