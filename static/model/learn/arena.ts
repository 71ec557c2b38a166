// A game between the student's bot and a person or a level, with each search drawn as it runs.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { emptyPosition, stonesOf } from "../../board/position.ts";
import { EngineError } from "../../engine/client.ts";
import { ALGORITHMS, isOneOf, LEVELS, RULES } from "../../engine/options.ts";
import type { Ruling } from "../../engine/requests/play.js";
import { errorText, t, type Words } from "../../i18n/text.ts";
import { engine } from "../engine.ts";
import { fail } from "../notices.ts";
import type { Colour, Position, Report } from "../types.ts";
import type { Draft } from "./draft.ts";
import type { Lab } from "./lab.ts";
import type { OwnPython } from "./own-python.ts";

export const OPPONENTS = ["person", ...LEVELS, ...ALGORITHMS] as const;
export const COLOURS = ["black", "white"] as const;
export const TIMES = [0.2, 1, 3, 10];
export const BOARDS = [7, 9, 11, 13, 15];
const LOOK_MS = 500; // a finished search stays on the board before its stone is placed
const LOAD_SECONDS = 20;
// More than on the command line, since Python is slower here, and a phone slower still.
const TOLERANCE_SECONDS = 4;
/** What a bot can be blamed for, besides the engine's judgement of its code and moves. */
const NOT_THE_BOTS = /_unavailable$|^network$|^file_|^start_|^load_|^browser_/;

const READY = { words: () => t("learn.bot.ready"), failed: false };

export class Arena {
  readonly opponent;
  readonly colour;
  readonly time;
  readonly size;
  readonly rule;
  readonly status = signal(READY);
  readonly paused = signal(false);
  /** The game's positions so far, each with the search that was made from it. */
  readonly turns = signal<{ ruling: Ruling; report?: Report }[]>([]);
  /** How many moves the board is behind the game. */
  readonly behind = signal(0);
  readonly shown = computed(() => this.turns.value.at(-1 - this.behind.value));
  /** Takes the person's move, while one is wanted. */
  readonly onPoint = signal<((point: string) => void) | null>(null);
  readonly #game = signal<AbortController | null>(null);
  readonly #lab: Lab;
  readonly #draft: Draft;
  readonly #python: OwnPython;
  #games = 0;

  constructor(lab: Lab, draft: Draft, python: OwnPython) {
    [this.#lab, this.#draft, this.#python] = [lab, draft, python];
    this.opponent = lab.choice("opponent", OPPONENTS, LEVELS[0]);
    this.colour = lab.choice("colour", COLOURS, "black");
    this.time = lab.choice("time", TIMES, 1);
    this.size = lab.choice("board", BOARDS, 9);
    this.rule = lab.choice("rules", RULES, RULES[0]);
    effect(() => {
      for (const each of [this.opponent, this.colour, this.time, this.size, this.rule]) each.value;
      untracked(() => this.#clear());
    });
    effect(() => {
      if (lab.shown.value) return;
      untracked(() => this.stop());
      python.end();
    });
  }

  get playing(): boolean {
    return this.#game.value !== null;
  }

  nameOf(side: Colour): string {
    const opponent = this.opponent.value;
    const other = opponent === "person" ? t("learn.you") : t(`algorithm.${opponent}`);
    const player = side === this.colour.value ? t("learn.bot.yours") : other;
    return t("learn.bot.seat", { player, side: t(`colour.${side}`) });
  }

  stop(): void {
    if (this.#game.value) this.#say(() => t("learn.bot.stopped"));
    this.#game.value?.abort();
    this.#game.value = this.onPoint.value = null;
  }

  async start(): Promise<void> {
    this.#clear();
    const game = new AbortController();
    this.#game.value = game;
    this.#python.log.value = "";
    this.#draft.wrongLine.value = 0;
    try {
      await this.#play(game.signal);
    } catch (error) {
      if (!game.signal.aborted) this.#say(() => errorText(error), true);
    }
    if (!game.signal.aborted) this.#game.value = null;
  }

  #clear(): void {
    batch(() => {
      this.stop();
      this.turns.value = [];
      this.behind.value = 0;
      this.status.value = READY;
    });
  }

  async #play(signal: AbortSignal): Promise<void> {
    const empty = emptyPosition(this.size.value, this.rule.value);
    let ruling = await this.#reach(empty, signal);
    const [code, game, opponent] = [this.#draft.code, ++this.#games, this.opponent.value];
    const limits = { time: this.time.value };
    while (!ruling.over) {
      const { position, to_move: side } = ruling;
      const seed = this.#lab.seed.value + 1000 * game + ruling.moves.length;
      let move: string;
      if (side === this.colour.value) {
        this.#say(() => t("learn.bot.thinking"));
        try {
          const report = await this.#askBot({ code, game, position, limits, seed }, signal);
          move = await this.#look(report, signal);
        } catch (error) {
          if (!(error instanceof EngineError) || NOT_THE_BOTS.test(error.code)) throw error;
          const died = error.code === "engine_crashed" && { code: "bot_died" };
          const reason = this.#draft.blame(died || error);
          return this.#say(() => t("learn.bot.forfeits", { reason: reason() }), true);
        }
      } else if (opponent === "person") {
        this.#say(() => t("learn.bot.your_move", { side: t(`colour.${side}`) }));
        move = await this.#clicked(ruling);
      } else {
        this.#say(() => t("learn.bot.to_move", { player: this.nameOf(side) }));
        const own = isOneOf(LEVELS, opponent) ? {} : limits;
        const params = { position, algorithm: opponent, limits: own, seed };
        const onProgress = (report: Report) => this.#show(report);
        const report = await engine.request("play.search", params, { signal, onProgress });
        move = await this.#look(report, signal);
      }
      ruling = await this.#reach({ ...position, moves: position.moves + move }, signal);
    }
    const { winner } = ruling;
    this.#say(() =>
      winner ? t("learn.bot.won", { player: this.nameOf(winner) }) : t("learn.mcts.draw"),
    );
  }

  async #reach(position: Position, signal: AbortSignal): Promise<Ruling> {
    const ruling = await engine.request("play.position", { position }, { signal });
    batch(() => {
      this.turns.value = [...this.turns.value, { ruling }];
      if (this.behind.value) this.behind.value++;
    });
    return ruling;
  }

  /** The bot is given up when it does not answer. */
  async #askBot(
    params: {
      code: string;
      game: number;
      position: Position;
      limits: { time: number };
      seed: number;
    },
    signal: AbortSignal,
  ): Promise<Report> {
    const allowed: Record<string, number> = {
      loading: LOAD_SECONDS,
      thinking: params.limits.time + TOLERANCE_SECONDS,
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let late: EngineError | undefined;
    const watch = (seconds?: number) => {
      clearTimeout(timer);
      if (!seconds) return;
      timer = setTimeout(() => {
        late = new EngineError({ code: "bot_late", details: { seconds } });
        this.#python.end();
      }, 1000 * seconds);
    };
    try {
      return await this.#python.request("bots.move", params, {
        signal,
        onProgress: ({ doing, report }) => {
          if (doing) watch(allowed[doing]);
          if (report) this.#show(report);
        },
      });
    } catch (error) {
      throw late ?? error;
    } finally {
      watch();
    }
  }

  /** Leave time to see a finished search, and for as long as the game is paused. */
  async #look(report: Report, signal: AbortSignal): Promise<string> {
    this.#show(report);
    do {
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      signal.throwIfAborted();
    } while (this.paused.value);
    return report.move;
  }

  #clicked({ position, to_move: side, forbidden }: Ruling): Promise<string> {
    return new Promise((resolve) => {
      this.onPoint.value = (point) => {
        if (stonesOf(position).some((stone) => stone.point === point)) return;
        if (side === "black" && forbidden[point]) {
          fail({ code: "forbidden", details: { move: point, foul: forbidden[point] } });
        } else {
          this.onPoint.value = null;
          resolve(point);
        }
      };
    });
  }

  #show(report: Report): void {
    const turns = this.turns.value;
    this.turns.value = turns.map((turn) => (turn === turns.at(-1) ? { ...turn, report } : turn));
  }

  #say(words: Words, failed = false): void {
    this.status.value = { words, failed };
  }
}
