// "Your turn": a question from the lesson's seed, and the student's answer.

import { signal } from "@preact/signals";
import { follow } from "../follow.ts";
import { fail } from "../notices.ts";
import { type Lab, wholeNumber } from "./lab.ts";

type Marked = { mark?: { mistake: unknown } };

export class Exercise<Guess, Question extends Marked> {
  readonly question = signal<Question | null>(null);
  readonly guess = signal<Guess | undefined>(undefined);
  readonly score = signal({ right: 0, all: 0 });
  readonly number;
  #check: (guess: Guess) => Promise<void> = async () => {};

  /** The question changes with every signal that `ask` reads. */
  constructor(
    lab: Lab,
    ask: (seed: string, guess: Guess | undefined, signal: AbortSignal) => Promise<Question>,
  ) {
    this.number = lab.setting("exercise", 1, wholeNumber(1, 9999));
    follow(async (signal) => {
      const seed = `${lab.seed.value}/${this.number.value}`;
      const question = await ask(seed, undefined, signal);
      this.guess.value = undefined;
      this.question.value = question;
      let isAnswered = false;
      this.#check = async (guess) => {
        if (isAnswered) return;
        isAnswered = true;
        this.guess.value = guess;
        const marked = await ask(seed, guess, signal);
        const { right, all } = this.score.value;
        this.score.value = { right: right + Number(!marked.mark?.mistake), all: all + 1 };
        this.question.value = marked;
      };
    });
  }

  answer(guess: Guess): Promise<unknown> {
    return this.#check(guess).catch(fail);
  }

  next(): void {
    this.number.set(this.number.value + 1);
  }
}
