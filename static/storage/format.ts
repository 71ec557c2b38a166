// An entry's text is {"version": N, "data": …}. Older versions are migrated as they are read.

import { kindOf } from "./entries.ts";
import { STEPS } from "./migrations.ts";

/** Whether data from the disk or a file is what its type says. It may throw instead of refusing. */
export type Check<T> = (data: T) => unknown;

/** A newer entry is one that a later release wrote. */
export type Flaw = "damaged" | "newer";
export type Decoded<T> = { data: T; flaw?: undefined } | { data?: undefined; flaw: Flaw };

const stepsOf = (name: string) => STEPS.get(kindOf(name)) ?? [];

export const encode = (name: string, data: unknown) =>
  JSON.stringify({ version: stepsOf(name).length + 1, data });

export function decode<T>(name: string, text: string, check?: Check<T>): Decoded<T> {
  const steps = stepsOf(name);
  try {
    const entry = JSON.parse(text);
    if (entry.version > steps.length + 1) return { flaw: "newer" };
    let { data } = entry;
    for (const step of steps.slice(entry.version - 1)) data = step(data as never);
    const isEntry = Number.isInteger(entry.version) && entry.version > 0 && data !== undefined;
    if (isEntry && (!check || check(data))) return { data };
  } catch {
    // Unreadable, like data that fails its check.
  }
  return { flaw: "damaged" };
}

export const isObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === "object" && data !== null && !Array.isArray(data);

export const randomNumber = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const newId = () => `${Date.now().toString(36)}-${randomNumber().toString(36)}`;

/** Tells contents apart, to name a copy or to see a change. It is no defence against forgery. */
export function checksum(content: string | Uint8Array) {
  let sum = 0x811c9dc5;
  for (let i = 0; i < content.length; i++) {
    const unit = typeof content === "string" ? content.charCodeAt(i) : content[i];
    sum = Math.imul(sum ^ unit, 0x01000193);
  }
  return (sum >>> 0).toString(36) + content.length.toString(36);
}
