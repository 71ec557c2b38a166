// The player's own mistakes, found in their saved games and set as puzzles.

import { computed, signal, untracked } from "@preact/signals";
import { t } from "../../i18n/text.ts";
import { type Game, games, positionOf, seatsHere } from "../../storage/games.ts";
import { engine } from "../engine.ts";
import { follow } from "../follow.ts";
import { Attempt } from "./attempt.ts";
import {
  attempts,
  isFreshInMind,
  noteAttempt,
  type OwnMistake,
  ownMistakes,
  reviewedGames,
} from "./journal.ts";
import { shapeName, sides } from "./saying.ts";

/** Older games than these are left alone: each takes a phone some seconds. */
const LATEST_GAMES = 30;

/** A game that is taken back and finished another way is looked at again. */
const stageOf = (game: Game) => `${game.id} ${game.saved}`;

export class Mistakes {
  readonly mistake = signal<OwnMistake | null>(null);
  readonly attempt = new Attempt({
    onResult: (result) => noteAttempt(this.mistake.value?.exercise.id ?? "", result),
  });
  readonly link = computed(() => ({}));
  /** Those shown at this visit. */
  #seen: string[] = [];
  #stops: (() => void)[] = [];

  /** After a pass, the moves alone do not give the position. */
  readonly unreviewed = computed(() =>
    games.all.value
      .filter((game) => game.result && seatsHere(game).length && !game.actions.includes("pass"))
      .slice(0, LATEST_GAMES)
      .filter((game) => !reviewedGames.value[stageOf(game)]),
  );

  readonly total = computed(() => Object.keys(ownMistakes.value).length);

  /** Those not yet solved alone: the untried first, and the latest game's before others. */
  readonly unsolved = computed(() => {
    const last = new Map(attempts.value.map((attempt) => [attempt.puzzle, attempt]));
    const triedAt = ({ exercise }: OwnMistake) => last.get(exercise.id)?.time ?? 0;
    return Object.values(ownMistakes.value)
      .filter(({ exercise }) => last.get(exercise.id)?.result !== "solved")
      .sort((a, b) => triedAt(a) - triedAt(b) || b.time - a.time);
  });

  #dueGame = computed(() => this.unreviewed.value.at(0));

  async show() {
    this.hide();
    this.#seen = [];
    // Whoever comes from a new game wants its mistakes, not the one that they left open.
    if (this.attempt.finished.value || this.#dueGame.value) this.mistake.value = null;
    this.#stops = [
      follow((signal) => this.#review(this.#dueGame.value, signal)),
      follow(async () => {
        const waits = this.#dueGame.value && this.#dueGame.value === games.all.value[0];
        if (this.unsolved.value.length && !this.mistake.value && !waits)
          untracked(() => this.next());
      }),
    ];
  }

  hide() {
    for (const stop of this.#stops.splice(0)) stop();
    this.attempt.rest();
  }

  next() {
    const mistake = this.unsolved.value.find(({ exercise }) => !this.#seen.includes(exercise.id));
    this.mistake.value = mistake ?? null;
    if (!mistake) return;
    const { exercise, played, win } = mistake;
    const words = () =>
      t(exercise.goal === "win" ? "mistakes.start.win" : "mistakes.start.defend", {
        ...sides(this.attempt.side.value),
        move: played,
        shape: shapeName(win.idea),
      });
    this.#seen.push(exercise.id);
    this.attempt.start(exercise, {
      spoilt: isFreshInMind(exercise.id),
      saying: { words, shown: { marks: [{ point: played, shape: "triangle", tone: "danger" }] } },
    });
  }

  async #review(game: Game | undefined, signal: AbortSignal) {
    if (!game) return;
    const found: Record<string, OwnMistake> = {};
    for (const seat of seatsHere(game)) {
      const params = { position: positionOf(game), colour: game.colours[seat] };
      const { mistakes } = await engine.request("coach.mistakes", params, { signal });
      for (const mistake of mistakes) found[mistake.exercise.id] = { ...mistake, time: game.saved };
    }
    ownMistakes.add(found);
    reviewedGames.add({ [stageOf(game)]: true });
  }
}
