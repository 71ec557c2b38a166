// Prove: runs the prover on every worker that can be spared, and walks the proof.

import { batch, effect, signal, untracked } from "@preact/signals";
import type { EngineClient } from "../../engine/client.ts";
import type { Found, Standing } from "../../engine/requests/proof.js";
import { newId } from "../../storage/format.ts";
import { engine } from "../engine.ts";
import { withSpares } from "../spares.ts";
import type { Position } from "../types.ts";
import { bookNews, bookReady, keepBook } from "./book.ts";
import { mode } from "./mode.ts";
import { facts, tree } from "./study.ts";
import { Task } from "./task.ts";

/** An easy proof is over before a spare worker has started. */
const ALONE_MS = 1500;

/** Whether the proof's panel is open. It follows the board until it is closed. */
export const isProofOpen = signal(false);
/** Of the position on the board. Null until the engine has said. */
export const standing = signal<Standing | null>(null);
/** No attack of either side is left to try. */
export const exhausted = signal(false);
export const proving = new Task();
const walking = new Task();

async function prove(position: Position, signal: AbortSignal, hire: () => EngineClient[]) {
  const [run, started] = [newId(), Date.now()];
  const busy = new Map<EngineClient, Promise<unknown>>();
  const findings: Found[] = [];
  const work = async (worker: EngineClient, task: string) => {
    try {
      findings.push(await worker.request("proof.work", { task }, { signal }));
    } catch (error) {
      if (worker === engine || signal.aborted) throw error;
      worker.terminate();
      findings.push(await engine.request("proof.work", { task }, { signal }));
    }
    busy.delete(worker);
  };
  try {
    for (;;) {
      const workers = [engine, ...(Date.now() - started > ALONE_MS ? hire() : [])];
      const idle = workers.filter((worker) => !busy.has(worker));
      const params = { position, run, findings: findings.splice(0), count: idle.length };
      const { tasks, searched, finished } = await engine.request("proof.tasks", params, { signal });
      standing.value = { proved: null, follows: false, searched };
      for (const [i, task] of tasks.entries()) {
        const done = work(idle[i], task);
        done.catch(() => {}); // It is reported by the race, if anyone still waits.
        busy.set(idle[i], done);
      }
      if (finished || (!busy.size && !findings.length)) return;
      if (!findings.length) await Promise.race(busy.values());
    }
  } finally {
    // With no tasks asked for, the prover saves its work.
    engine.request("proof.tasks", { position, run, findings, count: 0 }).then(keepBook, () => {});
  }
}

export function startProving() {
  const position = facts.value?.position;
  if (!position) return;
  proving.start(async (signal) => {
    await withSpares((hire) => prove(position, signal, hire));
    const found = await engine.request("proof.walk", { position }, { signal });
    batch(() => {
      standing.value = found;
      exhausted.value = !found.proved;
      bookNews.value++;
    });
  });
}

function look(goOn: boolean) {
  const shown = facts.peek();
  batch(() => {
    proving.cancel();
    walking.cancel();
    standing.value = null;
    exhausted.value = false;
    if (!shown || shown.over || !isProofOpen.peek()) return;
    walking.start(async (signal) => {
      await bookReady();
      const found = await engine.request("proof.walk", { position: shown.position }, { signal });
      standing.value = found;
      if (!found.proved && (goOn || found.follows)) startProving();
    }, closeProof);
  });
}

export function openProof() {
  isProofOpen.value = true;
  look(true);
}

export function closeProof() {
  isProofOpen.value = false;
  look(false);
}

effect(() => {
  void facts.value;
  untracked(() => look(false));
});

effect(() => {
  void [tree.value, mode.value];
  untracked(closeProof);
});
