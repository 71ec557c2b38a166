// The site's IndexedDB database. Sites on one origin, as on GitHub Pages, each have their own.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export type Content = string | Uint8Array;

/** An entry's new content, or its removal. Of two changes to an entry, the later stamp wins. */
export interface Change {
  name: string;
  stamp: number;
  content: Content | null;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Change };
  /** The contents of the large entries, which have an empty text in `entries`. */
  large: { key: string; value: Content };
}

/** Large entries are read when they are asked for. All others are held in memory. */
export const isLarge = (name: string) => /^(analysis|file):/.test(name);

export const withoutBulk = (change: Change): Change =>
  isLarge(change.name) && change.content !== null ? { ...change, content: "" } : change;

export class Disk {
  #database: Promise<IDBPDatabase<Schema>> | null = null;
  #name;

  constructor(site: string) {
    this.#name = `gomoku@${site}`;
  }

  readAll(): Promise<Change[]> {
    return this.#use((database) => database.getAll("entries"));
  }

  readLarge(name: string): Promise<Content | undefined> {
    return this.#use((database) => database.get("large", name));
  }

  /** Makes all of the changes, or none. */
  commit(changes: Change[]): Promise<unknown> {
    return this.#use(async (database) => {
      const transaction = database.transaction(["entries", "large"], "readwrite");
      const entries = transaction.objectStore("entries");
      const large = transaction.objectStore("large");
      const make = async (change: Change) => {
        const { name, stamp, content } = change;
        if (((await entries.get(name))?.stamp ?? 0) > stamp) return;
        await (content === null ? entries.delete(name) : entries.put(withoutBulk(change)));
        if (isLarge(name)) await (content === null ? large.delete(name) : large.put(content, name));
      };
      try {
        await Promise.all([...changes.map(make), transaction.done]);
      } catch (error) {
        if (transaction.error) throw transaction.error;
        transaction.abort();
        throw error;
      }
    });
  }

  async #use<T>(action: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    this.#database ??= openDB<Schema>(this.#name, 1, {
      upgrade(database) {
        database.createObjectStore("entries", { keyPath: "name" });
        database.createObjectStore("large");
      },
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
    try {
      return await action(await this.#database);
    } catch (error) {
      // Safari drops the connections of tabs in the background. The next try makes a new one.
      this.#close();
      throw error;
    }
  }

  #close() {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = null;
  }
}
