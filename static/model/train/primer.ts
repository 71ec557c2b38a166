// The primer: the game's shapes, one small position at a time.

import { computed, signal } from "@preact/signals";
import type { Step } from "../../engine/requests/exercises.js";
import { engine } from "../engine.ts";
import { Attempt } from "./attempt.ts";
import { stepsDone } from "./journal.ts";

export class Primer {
  readonly steps = signal<Step[]>([]);
  readonly attempt = new Attempt({
    teaches: true,
    onFinish: ({ id }) => stepsDone.add({ [id]: true }),
  });

  readonly place = computed(() => this.#placeOf(this.attempt.exercise.value?.id));
  readonly complete = computed(() => this.steps.value.length > 0 && this.#firstUndone() < 0);
  readonly link = computed(() => ({ step: this.attempt.exercise.value?.id ?? "" }));

  async show({ step }: { step?: string | null } = {}) {
    if (!this.steps.value.length)
      this.steps.value = (await engine.request("exercises.primer", {})).steps;
    const asked = this.#placeOf(step);
    if (asked >= 0) this.open(asked);
    else if (this.place.value < 0) this.open(Math.max(this.#firstUndone(), 0));
  }

  hide() {
    this.attempt.rest();
  }

  open(place: number) {
    this.attempt.start(this.steps.value[place].exercise, { free: true });
  }

  /** False when no step is left. */
  next(): boolean {
    const following = this.place.value + 1;
    const place = following < this.steps.value.length ? following : this.#firstUndone();
    if (place >= 0) this.open(place);
    return place >= 0;
  }

  #placeOf(id?: string | null) {
    return this.steps.value.findIndex(({ exercise }) => exercise.id === id);
  }

  #firstUndone() {
    return this.steps.value.findIndex(({ exercise }) => !stepsDone.value[exercise.id]);
  }
}
