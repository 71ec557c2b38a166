// Changes on their way to IndexedDB. Closing a tab aborts its transactions, but localStorage is
// written at once, so the next visit finishes whatever it finds here.

import type { Change } from "./disk.ts";

// localStorage holds about five million characters, and writing to it stops the page.
const LONGEST = 300_000;

export class Journal {
  #prefix;
  #makeRoom;

  constructor(site: string, makeRoom: () => void) {
    this.#prefix = `gomoku-journal@${site} `;
    this.#makeRoom = makeRoom;
  }

  changes(): Change[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.flatMap((key) => (key.startsWith(this.#prefix) && read(key)) || []);
  }

  /** False when it does not fit. */
  add(change: Change): boolean {
    const { name, content } = change;
    const key = this.#prefix + name;
    // Were the new change not to fit, an older one must not be made in its place.
    attempt(() => localStorage.removeItem(key));
    if (content instanceof Uint8Array || (content?.length ?? 0) > LONGEST) return false;
    const write = () => {
      localStorage.setItem(key, JSON.stringify(change));
      return true;
    };
    if (attempt(write)) return true;
    attempt(this.#makeRoom);
    return attempt(write) ?? false;
  }

  settle({ name, stamp }: Change) {
    const key = this.#prefix + name;
    if ((read(key)?.stamp ?? Infinity) <= stamp) attempt(() => localStorage.removeItem(key));
  }
}

function read(key: string): Change | undefined {
  const change: Change | undefined = attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));
  return typeof change?.name === "string" && change.stamp > 0 ? change : undefined;
}

/** localStorage throws when it is blocked or full. Whether data is safe is for IndexedDB to say. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
