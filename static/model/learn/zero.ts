// A network that learns four in a row from its own games, round by round, and a game against it.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Playing, Round, Scene } from "../../engine/requests/zero.js";
import { value } from "../../storage/storage.ts";
import { engine, thinking } from "../engine.ts";
import { follow } from "../follow.ts";
import { fail } from "../notices.ts";
import type { Colour } from "../types.ts";
import type { Lab } from "./lab.ts";

export const ROUNDS = 20;
/** The test score is that of so many rounds, since one has few games. */
export const WINDOW = 5;

/** Only the last round's weights outlast the visit. */
type Kept = Omit<Round, "weights"> & { weights?: string };
type Training = { seed: number; rounds: Kept[] };

const isTraining = (data: unknown): data is Training =>
  typeof Object(data).seed === "number" && Array.isArray(Object(data).rounds);

/** The share of the test's points, over the last rounds of these. */
export function testScore(rounds: Kept[]): { points: number; games: number } {
  const sum = (key: "points" | "games") =>
    rounds.slice(-WINDOW).reduce((total, round) => total + round[key], 0);
  return { points: sum("points"), games: sum("games") };
}

export class Zero {
  readonly #stored = value<Training | null>("learn-zero", null, { check: isTraining });
  readonly #trainings = signal<Record<number, Kept[]>>({});
  readonly #run = signal<AbortController | null>(null);
  readonly #lab;
  readonly rounds;
  /** The game that training is playing. */
  readonly playing = signal<Playing | null>(null);
  /** The student's game against the network, as its latest weights see it. */
  readonly game = signal<Scene | null>(null);
  readonly colour = signal<Colour>("black");
  readonly #moves = signal<string[]>([]);

  constructor(lab: Lab) {
    this.#lab = lab;
    const stored = this.#stored.value;
    if (stored) this.#trainings.value = { [stored.seed]: stored.rounds };
    if (stored && !lab.seed.isSet) lab.seed.set(stored.seed);
    this.rounds = computed(() => this.#trainings.value[lab.seed.value] ?? []);
    effect(() => {
      lab.seed.value;
      lab.shown.value;
      untracked(() => this.pause());
    });
    follow(async (signal) => {
      const params = { ...this.#network(), moves: this.#moves.value };
      const isOurs = params.moves.length % 2 === (this.colour.value === "black" ? 0 : 1);
      const scene = await engine.request("zero.look", params, { signal });
      this.game.value = scene;
      if (isOurs || scene.over) return;
      this.#moves.value = (await engine.request("zero.reply", params, { signal })).moves;
    });
  }

  get running(): boolean {
    return this.#run.value !== null;
  }

  get canGoBack(): boolean {
    const { length } = this.rounds.value;
    return length === 1 || Boolean(this.rounds.value[length - 2]?.weights);
  }

  /** It rests after every `ROUNDS` rounds. */
  async run(count = ROUNDS - (this.rounds.value.length % ROUNDS)): Promise<void> {
    if (this.running) return;
    const [run, done] = [new AbortController(), thinking()];
    const onProgress = (playing: Playing) => {
      this.playing.value = playing;
    };
    this.#run.value = run;
    try {
      for (let i = 0; i < count; i++) {
        const params = { ...this.#network(), number: this.rounds.value.length + 1 };
        const round = await engine.request("zero.train", params, {
          signal: run.signal,
          onProgress,
        });
        this.#keep([...this.rounds.value, round]);
      }
    } catch (error) {
      fail(error);
    }
    done();
    if (!run.signal.aborted) this.pause();
  }

  /** The round under way is played again later, to the same result. */
  pause(): void {
    this.#run.value?.abort();
    this.#run.value = this.playing.value = null;
  }

  back(): void {
    this.pause();
    if (this.canGoBack) this.#keep(this.rounds.value.slice(0, -1));
  }

  reset(): void {
    this.pause();
    this.#keep([]);
  }

  play(point: string): void {
    const [game, moves] = [this.game.value, this.#moves.value];
    const isOurs = moves.length % 2 === (this.colour.value === "black" ? 0 : 1);
    if (isOurs && game?.moves.length === moves.length && point in game.priors)
      this.#moves.value = [...moves, point];
  }

  newGame(colour: Colour): void {
    this.#moves.value = [];
    this.colour.value = colour;
  }

  #network(): { seed: number; weights?: string } {
    return { seed: this.#lab.seed.value, weights: this.rounds.value.at(-1)?.weights };
  }

  #keep(rounds: Kept[]): void {
    const seed = this.#lab.seed.value;
    this.#trainings.value = { ...this.#trainings.value, [seed]: rounds };
    const light = rounds.slice(0, -1).map(({ weights: _, ...figures }) => figures);
    this.#stored.set({ seed, rounds: [...light, ...rounds.slice(-1)] });
  }
}
