// What earlier releases left in localStorage: `gomoku@PATH NAME`, and from the first release
// `gomoku:NAME`, which belongs to every site on the origin.
//
// The entries are copied, together with a checksum of each. So a migration that is interrupted is
// repeated, what is deleted here stays deleted, and what a tab of the old release writes later
// still comes over.

import { checksum, decode, encode, isObject } from "./format.ts";
import { attempt } from "./journal.ts";
import type { Store } from "./stored.ts";

const UNOWNED = "gomoku:";
/** The entry with the checksums. It is about this browser, so no backup has it. */
export const COPIED = "copied-from-local-storage";

export class OldStorage {
  #store;
  #own;

  constructor(store: Store, site: string) {
    this.#store = store;
    this.#own = `gomoku@${site} `;
  }

  async bringOver() {
    const { entries } = this.#store;
    const [stored, copied] = [this.#stored(), this.#copied()];
    const news = new Map<string, string>();
    let changed = false;
    for (const [key, text] of stored) {
      const sum = checksum(text);
      if (copied[key] === sum) continue;
      copied[key] = sum;
      changed = true;
      const name = this.#nameOf(key);
      // A site's own entry hides the unowned one. An empty one means that it was deleted.
      const hidden = key.startsWith(UNOWNED) && stored.has(this.#own + name);
      if (text && !hidden) news.set(name, text);
    }
    if (!changed) return;
    const { merge } = await import("./merge.ts");
    const { additions, skipped } = await merge(entries, news);
    for (const name of skipped) additions.set(`damaged:${name}`, news.get(name) ?? "");
    if (skipped.length) this.#store.report("damaged");
    await entries.setAll(additions.set(COPIED, encode(COPIED, copied)));
  }

  /** The journal needs a little of localStorage. Own entries that are safely copied give it up. */
  makeRoom() {
    if (this.#store.entries.failure.peek() || !this.#store.entries.isSaved(COPIED)) return;
    const copied = this.#copied();
    for (const [key, text] of this.#stored())
      if (key.startsWith(this.#own) && copied[key] === checksum(text)) localStorage.removeItem(key);
  }

  #stored() {
    const all = attempt(() => Object.entries<string>(localStorage)) ?? [];
    return new Map(all.filter(([key]) => this.#nameOf(key)));
  }

  #copied() {
    const text = this.#store.entries.text(COPIED) ?? "";
    return decode<Record<string, unknown>>(COPIED, text, isObject).data ?? {};
  }

  #nameOf(key: string) {
    const prefix = [this.#own, UNOWNED].find((each) => key.startsWith(each));
    return prefix ? key.slice(prefix.length) : "";
  }
}
