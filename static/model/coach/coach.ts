// The coach in Play. It puts into words what Python has found in the rules or proved.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { sideToMove, splitMoves } from "../../board/position.ts";
import type { Position } from "../../board/types.ts";
import type { Remark } from "../../engine/requests/coach.js";
import type { Words } from "../../i18n/text.ts";
import { type Game, opponentOf, outcomeOf, ownSeat } from "../../storage/games.ts";
import { engine } from "../engine.ts";
import { fail } from "../notices.ts";
import { choices, choose } from "../train/journal.ts";
import { turningPoint, turningText } from "../train/loss.ts";
import { type Hint, hintAt, type Saying } from "../train/saying.ts";
import { hintOf, outlookSaying, praise, warning } from "./words.ts";

/** What the coach needs of the game that it watches. */
export interface Table {
  game: ReadonlySignal<Game>;
  position: ReadonlySignal<Position>;
  /** Who is to play an ordinary move. Null in the opening, and until Python has judged the game. */
  mover: ReadonlySignal<"person" | "computer" | null>;
  /** Whether the player chose so low a level that a coach comes without asking. */
  invites: ReadonlySignal<boolean>;
  undo(): void;
  noteHelp(kind: "coach" | "hint"): void;
}

/** The player's last move, and what was found about it. */
export interface Judged {
  moves: string;
  move: string;
  remark: Remark;
}

export class Coach {
  readonly saying = signal<Saying | null>(null);
  /** Set while the computer's reply is held, and the move is offered back. */
  readonly objection = signal<{ show(): void; playOn(): void } | null>(null);
  /** Whether the game that was just lost has a move to try again. */
  readonly hasLesson = signal(false);
  /** And which move decided it. */
  readonly turning = signal<Words | null>(null);
  #table: Table;
  #last: Judged | null = null;
  #hint: { step: number; found: Promise<Hint> } | null = null;
  #work = new AbortController();
  readonly dismiss: () => void;

  /** One person against the computer, with no clock and no rating at stake. */
  readonly available = computed(() => {
    const game = this.#table.game.value;
    return ownSeat(game) !== null && opponentOf(game) !== "friend" && !game.clock && !game.rated;
  });

  readonly on = computed(
    () => this.available.value && (choices.value.coach ?? this.#table.invites.value),
  );

  readonly over = computed(() => this.#table.game.value.result !== null);
  readonly lost = computed(() => outcomeOf(this.#table.game.value) === "loss");

  /** All that the coach's words depend on. Saving the game, or a tick of a clock, leaves it be. */
  #moment = computed(() => {
    const { game, position, mover } = this.#table;
    const { id, result } = game.value;
    return JSON.stringify([id, result, position.value, mover.value, this.on.value]);
  });

  constructor(table: Table) {
    this.#table = table;
    this.dismiss = effect(() => {
      void this.#moment.value;
      untracked(() => this.#look(this.#work.signal).catch(fail));
      return () => this.#clear();
    });
  }

  switch(on: boolean) {
    choose({ coach: on });
  }

  takeBack() {
    this.#table.undo();
  }

  /** Give the next step of a hint. False when the coach is not the one to ask. */
  hint(): boolean {
    if (!this.on.value || this.#table.mover.value !== "person") return false;
    this.#giveHint(this.#work.signal).catch(fail);
    return true;
  }

  /** Holds the computer's reply while a move that loses by force, or misses a win, is offered back. */
  async beforeReply(): Promise<void> {
    const { position, mover, game } = this.#table;
    const { moves } = position.value;
    const move = splitMoves(moves).at(-1);
    const followsMove = move && move === game.value.actions.at(-1);
    if (!this.on.value || mover.value !== "computer" || !followsMove) return;
    const { signal } = this.#work;
    this.#table.noteHelp("coach");
    try {
      const remark = await engine.request("coach.remark", { position: position.value }, { signal });
      if (!signal.aborted) await this.#judge({ moves, move, remark }, signal);
    } catch (error) {
      if (!signal.aborted) fail(error);
    }
  }

  async #judge(judged: Judged, signal: AbortSignal) {
    const { missed, loses } = judged.remark;
    // Whoever has played on once knows that the game is lost.
    const warned = this.#lastBefore(2)?.remark.loses;
    this.#last = judged;
    if (!missed && (!loses || warned)) {
      this.saying.value = praise(judged);
      return;
    }
    await new Promise((resolve) => {
      const playOn = () => {
        this.saying.value = this.objection.value = null;
        resolve(null);
      };
      const show = () => {
        this.saying.value = warning(judged, true);
      };
      signal.addEventListener("abort", resolve);
      batch(() => {
        this.saying.value = warning(judged, false);
        this.objection.value = { show, playOn };
      });
    });
  }

  /** The judged move, if it was played in this line of the game, so many plies ago. */
  #lastBefore(plies: number) {
    const moves = splitMoves(this.#table.position.value.moves).slice(0, -plies).join("");
    return this.#last?.moves === moves ? this.#last : null;
  }

  async #look(signal: AbortSignal) {
    const { game, mover } = this.#table;
    const position = this.#table.position.value;
    const { result, actions } = game.value;
    if (result && result !== "draw" && this.lost.value && !actions.includes("pass")) {
      const point = await turningPoint(position, result, signal);
      if (signal.aborted) return;
      this.hasLesson.value = Boolean(point?.better);
      this.turning.value = point && (() => turningText(point));
    } else if (this.on.value && mover.value === "person") {
      const outlook = await engine.request("coach.outlook", { position }, { signal });
      if (signal.aborted || this.#hint) return;
      if (position.moves) this.#table.noteHelp("coach");
      this.saying.value = outlookSaying(outlook, sideToMove(position), this.#lastBefore(1));
    }
  }

  async #giveHint(signal: AbortSignal) {
    const position = this.#table.position.value;
    const find = async () => {
      const hint = await engine.request("coach.hint", { position }, { signal });
      const threats = await engine.request("coach.threats", { position }, { signal });
      return hintOf(hint, threats, sideToMove(position));
    };
    this.#hint ??= { step: 0, found: find() };
    const hint = this.#hint;
    const found = await hint.found;
    if (signal.aborted) return;
    this.#table.noteHelp("hint");
    this.saying.value = hintAt(++hint.step, found);
  }

  #clear() {
    this.#work.abort();
    this.#work = new AbortController();
    this.#hint = null;
    this.saying.value = this.objection.value = null;
    this.hasLesson.value = false;
    this.turning.value = null;
  }
}
