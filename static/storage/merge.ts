// Entries from elsewhere (a backup, an earlier release) join those that are here. Nothing is lost,
// and merging the same entries again adds nothing.

import type { Content } from "./disk.ts";
import { type Entries, idOf, kindOf } from "./entries.ts";
import { checksum, decode, encode, isObject } from "./format.ts";
import { type Game, isGame } from "./game.ts";
import { familyOf, laterStage } from "./game-stages.ts";
import { CONTENT, isLabel, isStudy, LABEL, labelFor, NOTES } from "./study.ts";

/** "differs" is a single value that has another setting or text here, which stays. */
type Fate = "added" | "same" | "differs" | "skipped";

export interface Merged {
  additions: Map<string, Content>;
  added: number;
  same: number;
  differs: string[];
  /** The names of what is damaged, or from a later release. */
  skipped: string[];
}

/** Keyed by the ids of games, so that each counts once. */
const RATED_GAMES = "training-games";

export async function merge(entries: Entries, theirs: Map<string, Content>): Promise<Merged> {
  const merger = new Merger(entries, theirs);
  const { additions } = merger;
  const merged: Merged = { additions, added: 0, same: 0, differs: [], skipped: [] };
  // Large entries first, which wait for the disk: the rest then sees no change by another tab. And
  // games before the values that name them.
  const rank = (name: string) => [CONTENT, "file:", "game:"].indexOf(kindOf(name)) >>> 0;
  for (const name of [...theirs.keys()].sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1))) {
    const pending = merger.take(name);
    const fate = pending instanceof Promise ? await pending : pending;
    if (fate === "added" || fate === "same") merged[fate]++;
    else if (fate) merged[fate].push(name);
  }
  return merged;
}

class Merger {
  readonly additions = new Map<string, Content>();
  #families: Map<string, Game[]> | null = null;
  /** For a game that is here under another id, that id. */
  #aliases = new Map<string, string>();
  #entries;
  #theirs;

  constructor(entries: Entries, theirs: Map<string, Content>) {
    this.#entries = entries;
    this.#theirs = theirs;
  }

  /** Null for an entry that is only a part of a thing. */
  take(name: string): Fate | null | Promise<Fate> {
    const content = this.#theirs.get(name) ?? "";
    const kind = kindOf(name);
    if (typeof content !== "string")
      return kind === "file:" ? this.#file(name, content) : "skipped";
    if (kind === "file:") return "skipped";
    if (kind === CONTENT) return this.#study(idOf(name), content);
    if (kind === LABEL || kind === NOTES) {
      const whole = CONTENT + idOf(name);
      const isOrphan = !this.#theirs.has(whole) && this.#text(whole) === undefined;
      return isOrphan && kind === LABEL ? "skipped" : null;
    }
    if (kind === "game:") return this.#game(name, content);
    if (kind !== "damaged:" && decode(name, content).flaw) return "skipped";
    return kind === name ? this.#value(name, content) : this.#thing(name, content);
  }

  #text(name: string): string | undefined {
    const added = this.additions.get(name);
    return typeof added === "string" ? added : this.#entries.text(name);
  }

  #add(name: string, content: Content): Fate {
    this.additions.set(name, content);
    return "added";
  }

  /** One of many, such as a bot. If it has changed here, theirs is added as a copy. */
  #thing(name: string, text: string): Fate {
    const ours = this.#text(name);
    if (ours === undefined) return this.#add(name, text);
    const { data } = decode<unknown>(name, text);
    const isSame =
      data !== undefined && encode(name, data) === encode(name, decode(name, ours).data);
    const copy = `${name}~${checksum(text)}`;
    if (ours === text || isSame || this.#text(copy) !== undefined) return "same";
    const namesItself = isObject(data) && data.id === idOf(name);
    return this.#add(copy, namesItself ? encode(name, { ...data, id: idOf(copy) }) : text);
  }

  /** A single value, such as the settings or the solved puzzles. It gains the keys that it lacks. */
  #value(name: string, text: string): Fate {
    let theirs = decode<unknown>(name, text).data;
    if (name === RATED_GAMES && isObject(theirs)) {
      const results = Object.entries(theirs);
      theirs = Object.fromEntries(results.map(([id, it]) => [this.#aliases.get(id) ?? id, it]));
    }
    const here = this.#text(name);
    const ours = here === undefined ? { data: undefined } : decode<unknown>(name, here);
    if ("flaw" in ours && ours.flaw === "newer") return "differs";
    if ("flaw" in ours && here) this.#add(`damaged:${name}`, here);
    const both = ours.data === undefined ? theirs : joined(ours.data, theirs);
    const fate = holds(ours.data, both) ? "same" : this.#add(name, encode(name, both));
    return holds(both, theirs) ? fate : "differs";
  }

  #game(name: string, text: string): Fate {
    const { data: theirs } = decode(name, text, isGame);
    if (theirs?.id !== idOf(name)) return "skipped";
    const family = this.#family(theirs.id);
    // The one of the same id is asked first.
    for (const ours of family.toSorted((a, b) => +(b.id === theirs.id) - +(a.id === theirs.id))) {
      const later = laterStage(ours, theirs);
      if (!later) continue;
      this.#aliases.set(theirs.id, ours.id);
      if (later === ours) return "same";
      const game = { ...theirs, id: ours.id, rated: theirs.rated && !ours.id.includes("~") };
      family[family.indexOf(ours)] = game;
      return this.#add(`game:${game.id}`, encode(name, game));
    }
    // The same game went another way here. Both ways are kept, and only this one can count.
    const isFork = this.#text(name) !== undefined;
    const game = isFork
      ? { ...theirs, id: `${theirs.id}~${checksum(text)}`, rated: false }
      : theirs;
    family.push(game);
    return this.#add(`game:${game.id}`, encode(name, game));
  }

  /** The games here that may be this one. */
  #family(id: string): Game[] {
    if (!this.#families) {
      this.#families = new Map();
      for (const name of this.#entries.names("game:")) {
        const { data } = decode(name, this.#entries.text(name) ?? "", isGame);
        if (data) this.#family(data.id).push(data);
      }
    }
    const family = this.#families.get(familyOf(id)) ?? [];
    this.#families.set(familyOf(id), family);
    return family;
  }

  async #study(id: string, text: string): Promise<Fate> {
    const { data: study } = decode(CONTENT, text, isStudy);
    if (!study) return "skipped";
    const records = JSON.stringify(study.records);
    const here = await this.#entries.load(CONTENT + id);
    const ours = typeof here === "string" ? decode(CONTENT, here, isStudy).data : undefined;
    if (ours && JSON.stringify(ours.records) === records) {
      const gained = study.reviews.filter(
        ({ game }) => !ours.reviews.some((it) => it.game === game),
      );
      if (!gained.length) return "same";
      const reviews = [...ours.reviews, ...gained];
      return this.#add(CONTENT + id, encode(CONTENT, { ...ours, reviews }));
    }
    const newId = here === undefined ? id : `${id}~${checksum(records)}`;
    if (this.#text(CONTENT + newId) !== undefined) return "same";
    const theirLabel = this.#theirs.get(LABEL + id) ?? this.#text(LABEL + id) ?? "";
    const label = decode(LABEL, String(theirLabel), isLabel).data ?? labelFor(study);
    const copy = newId === id ? {} : { copy: "restored", source: undefined };
    this.#add(LABEL + newId, encode(LABEL, { ...label, id: newId, ...copy }));
    const notes = this.#theirs.get(NOTES + id);
    if (typeof notes === "string") this.#add(NOTES + newId, notes);
    return this.#add(CONTENT + newId, text);
  }

  /** Only its owner can merge a file, so one that differs waits beside ours. */
  async #file(name: string, bytes: Uint8Array): Promise<Fate> {
    const ours = await this.#entries.load(name);
    if (ours === undefined) return this.#add(name, bytes);
    const copy = `${name}~${checksum(bytes)}`;
    const isHere = checksum(ours) === checksum(bytes) || this.#text(copy) !== undefined;
    return isHere ? "same" : this.#add(copy, bytes);
  }
}

/** Ours wins where both have a value. */
function joined(ours: unknown, theirs: unknown): unknown {
  if (!isObject(ours) || !isObject(theirs)) return ours;
  const all = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs))
    all.set(key, all.has(key) ? joined(all.get(key), value) : value);
  return Object.fromEntries(all);
}

/** Whether all of `part` is in `whole`. */
function holds(whole: unknown, part: unknown): boolean {
  if (!isObject(whole) || !isObject(part)) return JSON.stringify(whole) === JSON.stringify(part);
  return Object.entries(part).every(([key, value]) => holds(whole[key], value));
}
