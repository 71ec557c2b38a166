// The stored studies. Only the user ever deletes one.

import { computed } from "@preact/signals";
import { splitMoves } from "../../board/position.ts";
import type { Facts } from "../../engine/requests/tree.js";
import { t } from "../../i18n/text.ts";
import { encode, newId } from "../../storage/format.ts";
import { store, table } from "../../storage/storage.ts";
import { CONTENT, isLabel, isStudy, type Label, type Study } from "../../storage/study.ts";

/** An empty board that nobody has touched is stored once, under this id. */
export const BLANK = "blank";
const NAMING_MOVES = 5;

export type Note = Pick<Facts, "key" | "layout" | "standing"> & { comment: string; game: number };

const labels = table<Label>("analysis-label", { check: isLabel });
export const storedNotes = table<Note[]>("analysis-notes", { check: Array.isArray });

/** The latest first. */
export const shelf = computed(() => [...labels.all.value.values()].sort((a, b) => b.time - a.time));

export const isBlank = ({ edited, moves, position, title }: Label) =>
  !(edited || moves || title || position.moves || position.black || position.white);

export function nameOf({ title, line, position, fromPlay, copy }: Label): string {
  const moves = splitMoves(line ?? position.moves);
  const start = moves.slice(0, NAMING_MOVES).join(" ") + (moves.length > NAMING_MOVES ? " …" : "");
  const stones = splitMoves(position.black + position.white).length;
  const plain = stones ? t("analyse.set_up_name", { count: stones }) : t("analyse.untitled");
  const name = title
    ? [title, fromPlay && start]
    : [fromPlay && t("analyse.open_play"), start || plain];
  return [...name, copy && t(`analyse.copy_kind.${copy}`)].filter(Boolean).join(" · ");
}

export const contentOf = (id: string) => store.load<Study>(CONTENT + id, isStudy);

const isCurrent = ({ id, revision }: Label) => (labels.get(id)?.revision ?? revision) === revision;

/** Returns the label as it is stored. If another tab has changed the study, this one is a copy. */
export function shelve(label: Label, content: Study): Label {
  const isOwn = isCurrent(label) && label.id !== BLANK;
  const copy = !isOwn && label.id !== BLANK && { copy: "tab" as const };
  const id = isOwn ? label.id : isBlank(label) ? BLANK : newId();
  const stored = { ...label, ...copy, id, revision: newId() };
  store.entries.set(CONTENT + id, encode(CONTENT + id, content));
  labels.put(id, stored);
  return stored;
}

/** For a study whose content has not changed. */
export function relabel(label: Label) {
  if (labels.get(label.id)?.revision === label.revision) labels.put(label.id, label);
}

export function shelveNotes(label: Label, notes: Note[]) {
  if (!isCurrent(label)) return;
  if (notes.length) storedNotes.put(label.id, notes);
  else if (storedNotes.get(label.id)) storedNotes.remove(label.id);
}

/** Resolves to a way to put it back. */
export async function discard({ id }: Label): Promise<() => void> {
  const [content, label, notes] = [await contentOf(id), labels.get(id), storedNotes.get(id)];
  store.entries.set(CONTENT + id, null);
  labels.remove(id);
  storedNotes.remove(id);
  return () => content && label && shelveNotes(shelve(label, content), notes ?? []);
}
