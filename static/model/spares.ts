// More workers, where the device has cores and memory to spare. Review, Explore and the prover
// share them.

import { EngineClient } from "../engine/client.ts";
import { engine } from "./engine.ts";

const MOST = 3;
const IDLE_MS = 60_000;

const spares: EngineClient[] = [];
let users = 0;
let retirement: ReturnType<typeof setTimeout> | undefined;

/** A worker takes about 150 MB. Only Chromium says how much there is; elsewhere, spare phones. */
function affordable(): number {
  const device: { hardwareConcurrency?: number; deviceMemory?: number } =
    globalThis.navigator ?? {};
  const isPhone = globalThis.matchMedia?.("(pointer: coarse)").matches ?? true;
  const gigabytes = isPhone ? Math.min(device.deviceMemory ?? 2, 4) : (device.deviceMemory ?? 8);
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

export function dismissSpares() {
  clearTimeout(retirement);
  for (const spare of spares.splice(0)) spare.terminate();
}
