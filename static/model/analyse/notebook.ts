// Comments and verdicts by position, so that they are found again after another order of moves, in
// another orientation, or in another study. The engine says which positions are the same.

import type { Facts } from "../../engine/requests/tree.js";
import type { Label } from "../../storage/study.ts";
import { engine } from "../engine.ts";
import { type Note, nameOf, shelf, storedNotes } from "./shelf.ts";
import type { Tree, TreeNode } from "./tree.ts";

export type FoundNote = Note & { title?: string; node?: TreeNode };

/** The notes of one game of a study. */
export class Notebook {
  #own = new Map<TreeNode, Pick<Facts, "key" | "layout" | "standing">>();
  /** Of the other games in its file. */
  #siblings: Note[];

  constructor(
    readonly tree: Tree,
    readonly label: Pick<Label, "id" | "game">,
  ) {
    this.#siblings = (storedNotes.get(label.id) ?? []).filter((note) => note.game !== label.game);
  }

  /** Resolves to whether the game has notes, once they are known. */
  async index(signal: AbortSignal): Promise<boolean> {
    const { record, nodes } = this.tree.flatten();
    if (!nodes.some(({ data }) => data.comment || data.properties)) return false;
    const { notes } = await engine.request("study.notes", { record }, { signal, blocking: true });
    for (const { node, ...entry } of notes)
      if (!this.#own.has(nodes[node])) this.#own.set(nodes[node], entry);
    return notes.length > 0;
  }

  /** After its comment or verdict changed. */
  touch(node: TreeNode, { key, layout, standing }: Facts) {
    this.#own.set(node, { key, layout, standing });
  }

  /** The file's notes, to be kept with it. */
  all(): Note[] {
    return [...this.#siblings, ...this.#ownNotes().map(({ node: _, ...note }) => note)];
  }

  /** On the same position, but not on this node. `id` is the open study's. */
  find(node: TreeNode, { key }: Facts, id: string): FoundNote[] {
    const same = (note: Note) => note.key === key;
    const elsewhere = shelf.value.flatMap((label) =>
      (label.id === id ? [] : (storedNotes.get(label.id) ?? []))
        .filter(same)
        .map((note) => ({ ...note, title: nameOf(label) })),
    );
    const notes: FoundNote[] = [
      ...this.#ownNotes(key),
      ...this.#siblings.filter(same),
      ...elsewhere,
    ];
    // A copy of a study repeats its notes.
    const wordsOf = (note: Note) => `${note.standing} ${note.comment}`;
    const said = new Set(notes.filter((note) => note.node === node).map(wordsOf));
    return notes.filter((note) => !said.has(wordsOf(note)) && said.add(wordsOf(note)));
  }

  #ownNotes(key?: string): FoundNote[] {
    return [...this.#own].flatMap(([node, entry]) => {
      const comment = node.data.comment?.trim() ?? "";
      const wanted = (!key || entry.key === key) && (comment || entry.standing);
      return wanted && this.tree.holds(node)
        ? { ...entry, comment, game: this.label.game, node }
        : [];
    });
  }
}
