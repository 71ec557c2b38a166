// Saved games. Each has an entry of its own, so one damaged entry costs one game at most.

import { isMatch, newId } from "./match.js";

/** @import {Store} from "../storage/store.js" */
/** @import {Match} from "./match.js" */

const PREFIX = "game:";

/** @param {Match} match */
export const isBlank = ({ actions, undone, start }) =>
  !actions.length && !undone.length && !start.black && !start.white;

export class Archive {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Every saved game, the latest first.
   * @returns {Match[]}
   */
  all() {
    const matches = this.#store.names(PREFIX).map((name) => this.#store.read(name, isMatch));
    return matches.filter(Boolean).sort((a, b) => b.saved - a.saved);
  }

  /**
   * Save a game. If another tab has moved on in it meanwhile, this one goes on as a copy.
   * @param {Match} match
   */
  save(match) {
    if (this.#changedElsewhere(match)) match.id = newId();
    match.saved = Math.max(Date.now(), match.saved + 1);
    this.restore(match);
  }

  /**
   * Write a game as it is, keeping its date.
   * @param {Match} match
   */
  restore(match) {
    this.#store.write(PREFIX + match.id, match);
  }

  /** @param {Match} match */
  remove(match) {
    if (!this.#changedElsewhere(match)) this.#store.remove(PREFIX + match.id);
  }

  /** @param {Match} match */
  #changedElsewhere(match) {
    const stored = this.#store.read(PREFIX + match.id, isMatch);
    return stored !== null && stored.saved !== match.saved;
  }
}
