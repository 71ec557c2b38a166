// Everything that is stored, as named texts. A change shows at once, here and in the site's other
// tabs, and waits in memory until the disk has taken it.

import { batch, type Signal, signal } from "@preact/signals";
import { type Change, type Content, type Disk, isLarge, withoutBulk } from "./disk.ts";
import type { Journal } from "./journal.ts";

export type Failure = "full" | "blocked";

interface Backing {
  disk: Pick<Disk, "readAll" | "readLarge" | "commit">;
  journal: Pick<Journal, "changes" | "add" | "settle">;
  channel: BroadcastChannel;
}

/** What one tab tells the others. */
interface News {
  made: Change[];
  /** Large texts on their way to the disk. Without them, a study's new label names old content. */
  coming: Change[];
}

// After a failure, up to this many things are tried singly, so that one that is too large does not
// hold up the others.
const MOST_SINGLY = 50;

/** "game:" for "game:ID". A single value is a kind of its own. */
export const kindOf = (name: string) => name.slice(0, name.indexOf(":") + 1) || name;

/** What the entries of one thing share, such as a study's label, content and notes. */
export const idOf = (name: string) => name.slice(name.indexOf(":") + 1);

export class Entries {
  /** Why some changes are not on the disk. It stays until all of them are. */
  readonly failure = signal<Failure | null>(null);
  #known = new Map<string, Change>();
  #waiting = new Map<string, Change>();
  #coming = new Map<string, Change>();
  #unjournalled = new WeakSet<Change>();
  #revisions = new Map<string, Signal<number>>();
  #backing: Backing | null = null;
  #unreadable = false;
  #flushed = Promise.resolve(true);

  /** Until this is called, entries live in memory only. */
  async open(backing: Backing) {
    const { disk, journal, channel } = backing;
    channel.onmessage = ({ data }: MessageEvent<News>) => this.#hear(data);
    try {
      const unfinished = journal.changes();
      this.#take(await disk.readAll());
      for (const change of this.#take(unfinished)) this.#waiting.set(change.name, change);
      for (const change of unfinished) if (!this.#waiting.has(change.name)) journal.settle(change);
      this.#backing = backing;
      await this.flush();
    } catch {
      // Nothing is ever written now: it would replace data that this tab has not seen.
      this.#unreadable = true;
    }
  }

  /** A signal that moves whenever an entry of this kind changes. */
  revision(kind: string): Signal<number> {
    const revision = this.#revisions.get(kind) ?? signal(0);
    this.#revisions.set(kind, revision);
    return revision;
  }

  /** Empty for a large entry, which `load` gives. */
  text(name: string): string | undefined {
    const content = this.#known.get(name)?.content;
    return typeof content === "string" ? content : undefined;
  }

  async load(name: string): Promise<Content | undefined> {
    const coming = this.#coming.get(name);
    if (coming) return coming.content ?? undefined;
    const text = this.text(name);
    if (text === undefined || !isLarge(name)) return text;
    return this.#waiting.get(name)?.content ?? this.#backing?.disk.readLarge(name);
  }

  names(start = ""): string[] {
    const names = [];
    for (const { name, content } of this.#known.values())
      if (content !== null && name.startsWith(start)) names.push(name);
    return names;
  }

  isSaved(name: string) {
    return !this.#waiting.has(name);
  }

  /** Whether closing the tab now would lose a change. */
  get isAtRisk() {
    const waiting = [...this.#waiting.values()];
    return Boolean(this.failure.peek()) || waiting.some((it) => this.#unjournalled.has(it));
  }

  /** Null removes the entry. */
  set(name: string, content: Content | null) {
    const changes = this.#stamp([[name, content]]);
    if (this.#backing?.journal.add(changes[0]) === false) this.#unjournalled.add(changes[0]);
    this.#make(changes);
  }

  /** For a restore or a migration, which can be repeated, and so needs no journal. */
  setAll(contents: Iterable<[string, Content]>): Promise<boolean> {
    return this.#make(this.#stamp([...contents]));
  }

  /** Write what waits. Resolves to whether all of it is now on the disk. */
  flush(): Promise<boolean> {
    this.#flushed = this.#flushed.then(() => this.#write());
    return this.#flushed;
  }

  #stamp(contents: [string, Content | null][]): Change[] {
    // The fraction decides between two tabs that write in the same millisecond.
    const now = Date.now() + Math.random();
    return contents.map(([name, content]) => {
      return { name, content, stamp: Math.max(now, (this.#known.get(name)?.stamp ?? 0) + 0.01) };
    });
  }

  #make(changes: Change[]) {
    batch(() => {
      for (const change of this.#take(changes)) this.#waiting.set(change.name, change);
    });
    this.#tell(
      changes.filter(({ name }) => !isLarge(name)),
      changes.filter(({ name, content }) => isLarge(name) && !(content instanceof Uint8Array)),
    );
    return this.flush();
  }

  #isNews = ({ name, stamp }: Change) => stamp > (this.#known.get(name)?.stamp ?? 0);

  /** Returns those that are news. */
  #take(changes: Change[]) {
    const news = changes.filter(this.#isNews);
    for (const change of news) {
      this.#known.set(change.name, withoutBulk(change));
      this.#waiting.delete(change.name);
      const coming = this.#coming.get(change.name);
      if (coming && !this.#isNews(coming)) this.#coming.delete(change.name);
    }
    batch(() => {
      for (const kind of new Set(news.map(({ name }) => kindOf(name)))) {
        const revision = this.revision(kind);
        revision.value = revision.peek() + 1;
      }
    });
    return news;
  }

  #tell(made: Change[], coming: Change[] = []) {
    const news: News = { made: made.map(withoutBulk), coming };
    if (made.length || coming.length) this.#backing?.channel.postMessage(news);
  }

  #hear({ made, coming }: News) {
    for (const change of coming.filter(this.#isNews)) this.#coming.set(change.name, change);
    this.#take(made);
  }

  async #write() {
    const changes = [...this.#waiting.values()];
    let failure = changes.length ? await this.#commit(changes) : null;
    const ids = new Set(failure ? changes.map(({ name }) => idOf(name)) : []);
    if (ids.size > 1 && ids.size <= MOST_SINGLY) {
      failure = null;
      for (const id of ids)
        failure = (await this.#commit(changes.filter(({ name }) => idOf(name) === id))) ?? failure;
    }
    this.failure.value = failure;
    return !failure;
  }

  async #commit(changes: Change[]): Promise<Failure | null> {
    if (!this.#backing) return this.#unreadable ? "blocked" : null;
    try {
      await this.#backing.disk.commit(changes);
    } catch (error) {
      return (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
    }
    for (const change of changes) {
      if (this.#waiting.get(change.name) === change) this.#waiting.delete(change.name);
      this.#backing.journal.settle(change);
    }
    // From now on, other tabs read a large entry from the disk.
    this.#tell(changes.filter(({ name }) => isLarge(name)));
    return null;
  }
}
