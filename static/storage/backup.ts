// One file with every stored entry, and a restore that only ever adds.

import { fromBase64, toBase64 } from "./base64.ts";
import type { Content } from "./disk.ts";
import type { Entries } from "./entries.ts";
import { isObject } from "./format.ts";
import { attempt } from "./journal.ts";
import { type Merged, merge } from "./merge.ts";
import { COPIED } from "./old-storage.ts";

const FORMAT = "gomoku-backup";
/** Version 2 added `files`. */
const VERSION = 2;
// A browser's strings end a little above this.
export const MAX_BYTES = 500_000_000;

export type Refusal = "too_large" | "unreadable" | "newer";
/** `saved` is false when the disk has not taken the additions, which then wait in memory. */
export type Restored = Omit<Merged, "additions"> & { saved: boolean };

/** It has the changes that the disk has refused, too. */
export async function writeBackup(entries: Entries): Promise<Blob> {
  const [texts, files]: string[][] = [[], []];
  for (const name of entries.names()) {
    const content = name === COPIED ? undefined : await entries.load(name);
    if (content === undefined) continue;
    const [list, text] =
      typeof content === "string" ? [texts, content] : [files, toBase64(content)];
    list.push(`${list.length ? "," : ""}\n${JSON.stringify(name)}: ${JSON.stringify(text)}`);
  }
  const head = `{"format": "${FORMAT}", "version": ${VERSION}, "entries": {`;
  return new Blob([head, ...texts, '\n}, "files": {', ...files, "\n}}\n"], {
    type: "application/json",
  });
}

export async function restoreBackup(entries: Entries, file: Blob): Promise<Restored | Refusal> {
  if (file.size > MAX_BYTES) return "too_large";
  const text = await file.text().catch(() => "");
  const backup: unknown = attempt(() => JSON.parse(text));
  if (!isObject(backup) || backup.format !== FORMAT) return "unreadable";
  if (Number(backup.version) > VERSION) return "newer";
  if (!isObject(backup.entries)) return "unreadable";

  // An empty text is no entry of any kind, so the merge skips it by name.
  const theirs = new Map<string, Content>();
  for (const [name, text] of Object.entries(backup.entries))
    if (name !== COPIED) theirs.set(name, typeof text === "string" ? text : "");
  for (const [name, text] of Object.entries(isObject(backup.files) ? backup.files : {}))
    theirs.set(name, (typeof text === "string" && attempt(() => fromBase64(text))) || "");
  const { additions, ...counts } = await merge(entries, theirs);
  return { ...counts, saved: await entries.setAll(additions) };
}
