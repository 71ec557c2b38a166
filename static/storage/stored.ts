// Typed access to the entries: single values, tables of things, and files. Reading one in a view,
// a computed signal or an effect subscribes to it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { Entries } from "./entries.ts";
import { type Check, type Decoded, decode, encode, type Flaw } from "./format.ts";

export interface Value<T> {
  readonly value: T;
  set(data: T): void;
  update(change: (old: T) => T): void;
  remove(): void;
}

export interface Table<T> {
  readonly all: ReadonlySignal<ReadonlyMap<string, T>>;
  get(id: string): T | undefined;
  put(id: string, data: T): void;
  remove(id: string): void;
}

export interface StoredFile {
  /** Moves when another tab or a restore has written the file, or brought another copy of it. */
  readonly changes: ReadonlySignal<number>;
  read(): Promise<Uint8Array | null>;
  /** Resolves to whether the bytes are on the disk. If not, they wait and the user is told. */
  write(bytes: Uint8Array): Promise<boolean>;
  /** Read, change and write, while no other tab does. */
  update(change: (stored: Uint8Array | null) => Promise<Uint8Array>): Promise<boolean>;
  /** Hands over each copy that a restore brought. `merge` writes the file; then the copy goes. */
  absorb(merge: (copy: Uint8Array) => Promise<unknown>): Promise<void>;
}

export class Store {
  readonly entries = new Entries();
  /** What was found that cannot be read. Such entries are kept, and are in every backup. */
  readonly flaws = signal<readonly Flaw[]>([]);
  #decoded = new Map<string, { text: string; check: unknown; decoded: Decoded<unknown> }>();

  value<T>(name: string, fallback: T, { check }: { check?: Check<T> } = {}): Value<T> {
    /** What was chosen in this visit, where a later release's entry must be left as it is. */
    const standIn = signal<T | undefined>(undefined);
    const current = computed(() => standIn.value ?? this.#watch(name, name, check) ?? fallback);
    const set = (data: T) => {
      if (!this.#write(name, data, check)) standIn.value = data;
    };
    return {
      get value() {
        return current.value;
      },
      set,
      update: (change) => set(change(current.peek())),
      remove: () => this.entries.set(name, null),
    };
  }

  table<T>(kind: string, { check }: { check?: Check<T> } = {}): Table<T> {
    const prefix = `${kind}:`;
    const all = computed(() => {
      void this.entries.revision(prefix).value;
      const things = new Map<string, T>();
      for (const name of this.entries.names(prefix)) {
        const data = this.#read(name, check)?.data;
        if (data !== undefined) things.set(name.slice(prefix.length), data);
      }
      return things;
    });
    return {
      all,
      get: (id) => this.#watch(prefix, prefix + id, check),
      put: (id, data) => void this.#write(prefix + id, data, check),
      remove: (id) => this.entries.set(prefix + id, null),
    };
  }

  file(id: string): StoredFile {
    const { entries } = this;
    const name = `file:${id}`;
    let ownChanges = 0;
    const set = (name: string, bytes: Uint8Array | null) => {
      ownChanges++;
      entries.set(name, bytes);
    };
    const read = async (from = name) => {
      const content = await entries.load(from);
      return content instanceof Uint8Array ? content : null;
    };
    const write = async (bytes: Uint8Array) => {
      set(name, bytes);
      await entries.flush();
      return entries.isSaved(name);
    };
    return {
      changes: computed(() => entries.revision("file:").value - ownChanges),
      read: () => read(),
      write,
      update: async (change) => {
        const work = async () => write(await change(await read()));
        // Only secure origins have locks.
        const locks = globalThis.navigator?.locks;
        return locks ? await locks.request(`gomoku ${name}`, work) : work();
      },
      absorb: async (merge) => {
        for (const copyName of entries.names(`${name}~`)) {
          const copy = await read(copyName);
          if (copy) await merge(copy);
          if (entries.isSaved(name)) set(copyName, null);
        }
      },
    };
  }

  /** The data of a large entry. */
  async load<T>(name: string, check: Check<T>): Promise<T | undefined> {
    const text = await this.entries.load(name);
    if (typeof text !== "string") return undefined;
    const { data, flaw } = decode(name, text, check);
    if (flaw) this.report(flaw);
    return data;
  }

  report(flaw: Flaw) {
    // Later, because a flaw is mostly found while a view is being drawn.
    queueMicrotask(() => {
      if (!this.flaws.value.includes(flaw)) this.flaws.value = [...this.flaws.value, flaw];
    });
  }

  #watch<T>(kind: string, name: string, check?: Check<T>) {
    void this.entries.revision(kind).value;
    return this.#read(name, check)?.data;
  }

  /** An entry that has not changed gives the same object each time. */
  #read<T>(name: string, check?: Check<T>): Decoded<T> | undefined {
    const text = this.entries.text(name);
    if (text === undefined) return undefined;
    const known = this.#decoded.get(name);
    if (known?.text === text && known.check === check) return known.decoded as Decoded<T>;
    const decoded = decode(name, text, check);
    this.#decoded.set(name, { text, check, decoded });
    if (decoded.flaw) this.report(decoded.flaw);
    return decoded;
  }

  #write<T>(name: string, data: T, check?: Check<T>) {
    const [old, text] = [this.entries.text(name), encode(name, data)];
    const flaw = this.#read(name, check)?.flaw;
    if (flaw === "newer") return false;
    if (flaw) this.entries.set(`damaged:${name}`, old ?? null);
    this.#decoded.set(name, { text, check, decoded: { data } });
    if (text !== old) this.entries.set(name, text);
    return true;
  }
}
