// Importing this puts the real Python engine behind the model's `engine`. It runs the compiled copy
// that `python build.py` leaves in build/native.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { effect } from "@preact/signals";
import type { WorkerLike } from "../../static/engine/client.ts";
import { engine } from "../../static/model/engine.ts";

const PYTHON = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";

export function spawnPython(): WorkerLike {
  const child = spawn(PYTHON, ["-P", "tests/page/pipe_worker.py"], {
    env: { ...process.env, PYTHONPATH: "build/native", PYTHONUTF8: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const receive = (data: unknown) => worker.onmessage?.({ data } as MessageEvent);
  const worker: WorkerLike = {
    onmessage: null,
    onerror: null,
    terminate: () => child.kill(),
    postMessage(message) {
      const { type } = message as { type: string };
      if (type === "ping") receive({ type: "pong" });
      else if (type !== "prepare") child.stdin.write(`${JSON.stringify(message)}\n`);
    },
  };
  createInterface(child.stdout).on("line", (line) => receive(JSON.parse(line)));
  return worker;
}

/** Resolves once a condition on signals holds. */
export function until(holds: () => unknown, seconds = 60): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`never held: ${holds}`)), seconds * 1000);
    const stop = effect(() => {
      if (!holds()) return;
      clearTimeout(timer);
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

engine.start({ spawn: spawnPython });
after(() => engine.terminate());
