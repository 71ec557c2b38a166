// One exercise on a board. Python judges each move and answers it.

import { batch, computed, signal } from "@preact/signals";
import { emptyPosition, lineStones, sideToMove, stonesOf } from "../../board/position.ts";
import type { BoardState, Mark } from "../../board/types.ts";
import type { Answer, Exercise, Facts } from "../../engine/requests/exercises.js";
import { errorText, lookUp, t } from "../../i18n/text.ts";
import { engine, thinking } from "../engine.ts";
import { fail } from "../notices.ts";
import type { Result } from "./journal.ts";
import { hintAt, outlinesOf, type Saying, sentences, shapeName, sides } from "./saying.ts";

interface Options {
  /** The first result of each exercise. */
  onResult?: (result: Result) => void;
  /** The goal is reached, alone or not. */
  onFinish?: (exercise: Exercise) => void;
  /** The opponent's threats are outlined. */
  teaches?: boolean;
}

interface Start {
  saying?: Saying;
  spoilt?: boolean;
  /** It has no result, and does not come back. */
  free?: boolean;
}

/** Long enough to see one's own stone before the reply. */
export const pace = { replyMs: 450 };

export class Attempt {
  readonly exercise = signal<Exercise | null>(null);
  readonly finished = signal(false);
  /** Whether it is too late to solve it alone. */
  readonly spoilt = signal(false);
  readonly saying = signal<Saying | null>(null);
  /** A stone that is waiting for its verdict. */
  readonly tried = signal<string | null>(null);
  #played = signal<string[]>([]);
  #facts = signal<Facts | null>(null);
  #factsDue: Promise<unknown> = Promise.resolve();
  /** A way to the goal from here. */
  #line: string[] = [];
  #hints = 0;
  #free = false;
  #work = new AbortController();
  #options: Options;

  constructor(options: Options = {}) {
    this.#options = options;
  }

  /** The side that the player holds. */
  readonly side = computed(() => sideToMove(this.exercise.value?.position ?? emptyPosition()));

  readonly position = computed(() => {
    const position = this.exercise.value?.position ?? emptyPosition();
    return { ...position, moves: position.moves + this.#played.value.join("") };
  });

  readonly scene = computed((): Partial<BoardState> => {
    const [facts, saying, tried] = [this.#facts.value, this.saying.value, this.tried.value];
    const { marks = [], ...shown } = saying?.shown ?? {};
    const stones = stonesOf(this.position.value);
    const last = tried ?? stones.findLast((stone) => stone.number)?.point ?? null;
    const number = stones.filter((stone) => stone.number).length + 1;
    if (tried) stones.push({ point: tried, colour: this.side.value, number });
    const asksForFoul = this.exercise.value?.goal === "foul" && !this.finished.value;
    const crosses = asksForFoul || shown.ghosts ? [] : crossesOn(facts?.forbidden ?? {});
    return {
      size: this.position.value.size,
      stones,
      last,
      winningLine: facts?.winning_line ?? [],
      turn: this.finished.value || tried ? null : this.side.value,
      marks: [...crosses, ...marks],
      outlines:
        this.#options.teaches && facts && !saying ? outlinesOf(facts.threats, "danger") : [],
      ...shown,
    };
  });

  start(exercise: Exercise, { saying, spoilt = false, free = false }: Start = {}) {
    batch(() => {
      this.exercise.value = exercise;
      this.spoilt.value = spoilt;
      this.finished.value = false;
      this.#free = free;
      this.#advance([], exercise.solution, saying ?? null);
    });
  }

  /** Drop the search under way, and the move that it was judging. */
  rest() {
    if (this.tried.value) this.#advance(this.#played.value, this.#line, null);
  }

  retry() {
    this.saying.value = null;
  }

  async play(move: string) {
    const [exercise, position] = [this.exercise.value, this.position.value];
    if (!exercise || this.finished.value || this.tried.value) return;
    if (stonesOf(position).some(({ point }) => point === move)) return;
    const { signal } = this.#work;
    const done = thinking();
    const pause = new Promise((resolve) => setTimeout(resolve, pace.replyMs));
    this.tried.value = move;
    this.saying.value = { words: () => t("train.checking") };
    try {
      const params = { position, move, goal: exercise.goal, known: this.#line.join("") };
      const answer = await engine.request("exercises.answer", params, { signal });
      await Promise.all([this.#factsDue, answer.line.length && pause]);
      if (signal.aborted) return;
      batch(() => {
        this.tried.value = null;
        this.#judged(exercise, move, answer);
      });
    } catch (error) {
      if (signal.aborted) return;
      this.tried.value = null;
      this.saying.value = { words: () => errorText(error), tone: "bad" };
    } finally {
      done();
    }
  }

  async hint() {
    const { signal } = this.#work;
    await this.#factsDue;
    const facts = this.#facts.value;
    if (signal.aborted || !facts || this.tried.value || this.finished.value) return;
    const { idea, area, threats } = facts;
    const words = () => {
      const names = { ...sides(this.side.value), shape: shapeName(threats.name) };
      if (idea === "defend" && threats.name) return t("coach.hint_block", names);
      if (idea === "defend" || idea === "counter" || idea === "foul")
        return t(`train.idea.${idea}`, names);
      return t("coach.hint_look", { shape: shapeName(idea) });
    };
    const outlines = outlinesOf(threats, "danger");
    this.#settle("helped");
    this.saying.value = hintAt(++this.#hints, { idea: words, outlines, area, move: this.#line[0] });
  }

  showSolution() {
    if (!this.exercise.value || this.tried.value || this.finished.value) return;
    const moves = this.#line.join(" ");
    const ghosts = lineStones(this.#line, this.side.value);
    this.#settle("failed");
    this.saying.value = { words: () => t("train.shown", { moves }), shown: { ghosts } };
  }

  #judged(exercise: Exercise, move: string, answer: Answer) {
    const { outcome, line, made, answered } = answer;
    const side = this.side.value;
    const params = () => ({
      ...sides(side),
      move,
      reply: line[0],
      count: Math.ceil(line.length / 2),
    });
    const makes = () => madeText(exercise, move, answer);
    const theirs = outlinesOf(answered, "danger");
    if (outcome === "solved" || outcome === "stands") return this.#finish(exercise, move, answer);
    if (outcome === "right") {
      const words = () => sentences(makes(), t("train.right", params()));
      const shown = { outlines: [...outlinesOf(made, "good"), ...theirs] };
      const played = [...this.#played.value, move, line[0]];
      return this.#advance(played, line.slice(1), { words, tone: "good", shown });
    }
    // These may not be wrong, so they cost nothing.
    if (outcome !== "unclear" && outcome !== "idle") this.#settle("failed");
    const verdict = () => {
      if (exercise.goal === "foul") return t("train.allowed", { move });
      if (outcome === "stopped" && !line.length) return t("train.wrong.full");
      return t(`train.wrong.${outcome}`, params());
    };
    this.saying.value = {
      words: () => sentences(makes(), verdict()),
      tone: "bad",
      shown: { ghosts: lineStones([move, ...line], side), outlines: theirs },
    };
  }

  #finish(exercise: Exercise, move: string, answer: Answer) {
    const { goal } = exercise;
    const { outcome, line, made } = answer;
    const side = this.side.value;
    const alone = this.#free || !this.spoilt.value;
    const foul = this.#facts.value?.forbidden[move] ?? "";
    const verdict = () => {
      if (goal === "foul") return errorText({ code: "forbidden", details: { move, foul } });
      if (goal !== "defend" || made.name === "five") return madeText(exercise, move, answer);
      return t(outcome === "stands" ? "train.stands" : "train.holds", sides(side));
    };
    const stones = goal === "foul" ? [] : goal === "defend" ? [move, ...line] : [move];
    this.#settle("solved");
    this.finished.value = true;
    this.#advance([...this.#played.value, ...stones], [], {
      words: () => sentences(verdict(), t(alone ? "train.solved" : "train.played_out")),
      tone: "good",
      shown: { outlines: made.name === "five" ? [] : outlinesOf(made, "good") },
    });
    this.#options.onFinish?.(exercise);
  }

  #advance(played: string[], line: string[], saying: Saying | null) {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#line = line;
    this.#hints = 0;
    batch(() => {
      this.#played.value = played;
      this.#facts.value = this.tried.value = null;
      this.saying.value = saying;
    });
    const goal = this.exercise.value?.goal ?? "win";
    const params = { position: this.position.value, goal, solution: line.join("") };
    this.#factsDue = engine.request("exercises.facts", params, { signal }).then(
      (facts) => {
        if (!signal.aborted) this.#facts.value = facts;
      },
      (error) => signal.aborted || fail(error),
    );
  }

  #settle(result: Result) {
    if (!this.spoilt.value && !this.#free) this.#options.onResult?.(result);
    if (result !== "solved") this.spoilt.value = true;
  }
}

function madeText({ goal }: Exercise, move: string, { made }: Answer) {
  return goal !== "foul" && made.name && t("train.makes", { move, shape: shapeName(made.name) });
}

function crossesOn(forbidden: Record<string, string>): Mark[] {
  return Object.entries(forbidden).map(([point, foul]) => ({
    point,
    shape: "cross",
    tone: "danger",
    description: lookUp(`foul.${foul}`),
  }));
}
