// JSON in localStorage, each entry with a format version. When storage fails, entries live on
// in memory and play goes on.

const FORMAT = 1;
const PREFIX = "gomoku:";
const DAMAGED_PREFIX = "gomoku-damaged:";

/** @typedef {"full" | "blocked" | "corrupt" | "newer"} Problem */

export class Store {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** @type {Set<Problem>} */
  #reported = new Set();
  /** @type {Set<string>} */
  #newer = new Set();
  #persistent;
  #onProblem;

  /**
   * @param {boolean} persistent false keeps away from the visitor's storage altogether
   * @param {(problem: Problem) => void} onProblem called once for each kind
   */
  constructor(persistent, onProblem) {
    this.#persistent = persistent;
    this.#onProblem = onProblem;
  }

  /**
   * An entry's data, or null when it is missing or unusable.
   * @param {string} name
   * @param {(data: any) => boolean} [isValid]
   * @returns {any}
   */
  read(name, isValid = () => true) {
    const raw = this.#unsaved.get(name) ?? this.#use((storage) => storage.getItem(PREFIX + name));
    if (raw === null) return null;
    try {
      const { version, data } = JSON.parse(raw);
      if (version === FORMAT && isValid(data)) return data;
      if (version > FORMAT) {
        this.#newer.add(name);
        this.#report("newer");
        return null;
      }
    } catch {
      // Unreadable, like data that fails its check.
    }
    this.#report("corrupt");
    // Moved aside, not deleted: someone may still be able to repair it.
    this.#use((storage) => {
      storage.setItem(DAMAGED_PREFIX + name, raw);
      storage.removeItem(PREFIX + name);
    });
    return null;
  }

  /**
   * @param {string} name
   * @param {unknown} data
   * @returns {boolean} whether it will outlive the page
   */
  write(name, data) {
    const raw = JSON.stringify({ version: FORMAT, data });
    this.#unsaved.set(name, raw);
    if (this.#newer.has(name)) return false;
    this.#use((storage) => {
      storage.setItem(PREFIX + name, raw);
      this.#unsaved.delete(name);
    });
    return !this.#unsaved.has(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(name);
    this.#use((storage) => storage.removeItem(PREFIX + name));
  }

  /**
   * The names of the entries that start with this.
   * @param {string} start
   */
  names(start) {
    const keys = this.#use((storage) => Object.keys(storage)) ?? [];
    const saved = keys
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...saved, ...this.#unsaved.keys()])].filter((name) =>
      name.startsWith(start),
    );
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} action
   * @returns {T | null}
   */
  #use(action) {
    if (!this.#persistent) return null;
    try {
      return action(window.localStorage);
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#report(full ? "full" : "blocked");
      return null;
    }
  }

  /** @param {Problem} problem */
  #report(problem) {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    this.#onProblem(problem);
  }
}
