// The saved games. Whatever is done from a stale copy of a game, no move is ever lost.

import { computed } from "@preact/signals";
import { newId } from "./format.ts";
import { deedsOf, type Game, isGame } from "./game.ts";
import { laterStage, lineOf } from "./game-stages.ts";
import { store } from "./storage.ts";
import type { Store } from "./stored.ts";

export * from "./game.ts";

const MOST_ABANDONED = 20;

export function gamesIn(store: Store) {
  const table = store.table<Game>("game", { check: isGame });
  const put = (game: Game) => {
    table.put(game.id, game);
    return game;
  };

  return {
    /** The latest first. */
    all: computed(() => [...table.all.value.values()].sort((a, b) => b.saved - a.saved)),

    get: table.get,

    /** Returns the game as it is stored. If another tab went another way, it has a new id. */
    save(game: Game): Game {
      const stored = table.get(game.id);
      const saved = Math.max(Date.now(), game.saved + 1, (stored?.saved ?? 0) + 1);
      const fork = () => put({ ...game, id: newId(), rated: false, saved });
      if (!stored) return store.entries.text(`game:${game.id}`) ? fork() : put({ ...game, saved });
      if (stored.saved !== game.saved) {
        if (deedsOf(stored).join() !== deedsOf(game).join()) return fork();
        if (stored.result) return stored;
        const help = [...new Set([...stored.help, ...game.help])];
        return put({ ...game, help, rated: game.rated && stored.rated, saved });
      }
      const left = lineOf(game).startsWith(lineOf(stored)) ? [] : [lineOf(stored)];
      const abandoned = [...(stored.abandoned ?? []), ...left].slice(-MOST_ABANDONED);
      return put({ ...game, saved, ...(abandoned.length && { abandoned }) });
    },

    /** Returns the game as it was just now, for `restore`. */
    remove(id: string): Game | undefined {
      const game = table.get(id);
      table.remove(id);
      return game;
    },

    /** Undo a `remove`. If the game has been saved again meanwhile, the later stage stays. */
    restore(game: Game) {
      const stored = table.get(game.id);
      const later = stored ? laterStage(stored, game) : game;
      if (later !== stored) put(later ?? { ...game, id: newId(), rated: false });
    },
  };
}

export const games = gamesIn(store);
