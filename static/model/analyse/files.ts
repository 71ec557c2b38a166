// Opening records: a file, pasted text, or a game of a database.

import { signal } from "@preact/signals";
import type { Database } from "../../engine/requests/files.js";
import { errorText, lookUp, t } from "../../i18n/text.ts";
import { toBase64 } from "../../storage/base64.ts";
import { playPosition } from "../current-game.ts";
import { engine } from "../engine.ts";
import { announce, notify } from "../notices.ts";
import { addToBook } from "./book.ts";
import { mode } from "./mode.ts";
import { inTurn, openWith } from "./study.ts";

/** For a record that does not say. An empty `encoding` is detected. */
export type Assumed = { size: number; rule: string; encoding?: string };
type Caveat = { code: string; message: string; details: Record<string, string | number> };

// The engine's highest limit. It is checked here too, so that a huge file is never read.
const MAX_MB = 100;
// From this size, reading takes long enough to look like nothing is happening.
const SLOW_BYTES = 100_000;

/** The last one that was opened, and what was last looked for in it. */
export const database = signal<(Database & { words?: string }) | null>(null);
export const isBrowsing = signal(false);
/** Text that was refused waits in the Open sheet, to be corrected. */
export const refusedText = signal("");
/** The last file, which another encoding can read again. */
export const lastFile = signal<File | null>(null);
/** Counts what the user has opened, so that nothing that was asked for earlier replaces it. */
export const openings = signal(0);
let closeNotes = () => {};

async function contentOf(source: File | string) {
  if ((typeof source === "string" ? source.length : source.size) > MAX_MB * 2 ** 20)
    throw { code: "too_large", details: { limit: MAX_MB } };
  if (typeof source === "string") return { text: source };
  const bytes = await source.arrayBuffer().catch(() => Promise.reject({ code: "unreadable_file" }));
  return { base64: toBase64(new Uint8Array(bytes)) };
}

/** Shows the progress of reading something large, with a way to cancel. */
function watched(length: number) {
  const [reading, progress] = [new AbortController(), signal(0)];
  const action = { label: () => t("common.cancel"), run: () => reading.abort(), id: "open-cancel" };
  const end =
    length > SLOW_BYTES && notify(() => t("analyse.reading"), { sticky: true, action, progress });
  const onProgress = ({ done }: { done: number }) => {
    progress.value = done;
  };
  return {
    options: { signal: reading.signal, blocking: true, onProgress },
    end: end || (() => {}),
  };
}

/**
 * When it is refused, the study on the board stays. By default a record is taken to be of the game
 * that the user plays, so that a file does not read differently after some other file.
 */
export async function openSource(source: File | string, assumed: Assumed = playPosition.value) {
  const isText = typeof source === "string";
  const { size, rule, encoding } = assumed;
  const { options, end } = watched(isText ? source.length : source.size);
  openings.value++;
  if (!isText) lastFile.value = source;
  const read = async () =>
    engine.request("files.read", { ...(await contentOf(source)), size, rule, encoding }, options);
  const opened = await openWith(read, { name: isText ? "" : source.name });
  end();
  refusedText.value = isText && !opened && !options.signal.aborted ? source : "";
  if (!opened) return;
  database.value = opened.catalogue ?? database.value;
  isBrowsing.value = opened.catalogue !== null;
  tellOpened(opened.catalogue ? [] : opened.warnings);
}

export async function pickGame(catalogue: string, number: number) {
  const opened = await openWith(() => engine.request("files.pick", { catalogue, number }));
  if (opened) tellOpened(opened.warnings);
}

/** A library, a database of Rapfi's, or another book. */
export const importIntoBook = (file: File) =>
  inTurn(async () => {
    const { base64 = "" } = await contentOf(file);
    const { options, end } = watched(file.size);
    await addToBook(async () => {
      const { positions, warnings } = await engine.request("book.add", { base64 }, options);
      const counts = () =>
        Object.entries(positions).map(([rule, count]) =>
          t("book.imported", { count, rule: lookUp(`rule.${rule}`) ?? rule }),
        );
      notify(() => [...counts(), ...new Set(warnings.map(warningText))].join(" "), {
        sticky: warnings.length > 0,
      });
    }).finally(end);
  });

function tellOpened(warnings: Caveat[]) {
  const notes = () => [...new Set(warnings.map(warningText))].join(" ");
  mode.value = "explore";
  closeNotes();
  if (warnings.length)
    closeNotes = notify(() => t("analyse.opened_with_notes", { notes: notes() }), { sticky: true });
  else announce(t("analyse.opened"));
}

function warningText(warning: Caveat): string {
  const { code, details } = warning;
  return (
    lookUp(`analyse.warning.${code}`, { ...details, rule: lookUp(`rule.${details.rule}`) ?? "" }) ??
    errorText(warning)
  );
}
