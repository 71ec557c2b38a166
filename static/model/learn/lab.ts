// One lesson's state. All of it is text in a link, so that a class can see the same thing.

import { batch, computed, effect, signal } from "@preact/signals";
import { emptyPosition, splitMoves, stonesOf } from "../../board/position.ts";
import { t } from "../../i18n/text.ts";
import { engine } from "../engine.ts";
import { linkPosition, positionParams } from "../link.ts";
import { fail, notify } from "../notices.ts";
import type { Position } from "../types.ts";

export const MAX_SEED = 999_999_999;
/** An opening, on a board small enough to read on a phone. */
const OPENING: Position = { ...emptyPosition(9), moves: "e5e6f5d6f6g7" };
const NOT_SETTINGS = ["view", "lesson", "own", "embed", ...Object.keys(OPENING)];

export const randomSeed = () => 1 + Math.floor(Math.random() * 9999);

export type Setting<T> = { readonly value: T; readonly isSet: boolean; set(value: T): void };

/** Reads a whole number, however wide its digits were typed. */
export const wholeNumber = (least: number, most: number) => (text: string) => {
  const digits = text.normalize("NFKC").trim();
  const number = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  return number >= least && number <= most ? number : undefined;
};

export class Lab {
  readonly shown = signal(false);
  /** Counts the links that have replaced its state. */
  readonly arrivals = signal(0);
  readonly example = signal(OPENING);
  readonly #own = signal<Position | null>(null);
  readonly #settings = signal<Record<string, string>>({});
  readonly position = computed(() => this.#own.value ?? this.example.value);
  readonly seed: Setting<number>;
  #changes = 0;

  constructor(seed: number) {
    this.seed = this.setting("seed", seed, wholeNumber(0, MAX_SEED));
  }

  get link(): Record<string, string> {
    const own = this.#own.value && { ...positionParams(this.#own.value), own: "1" };
    return { ...own, ...this.#settings.value, seed: String(this.seed.value) };
  }

  /** A link that says what is shown already changes nothing. */
  async load(link: URLSearchParams): Promise<void> {
    const settings = Object.fromEntries([...link].filter(([key]) => !NOT_SETTINGS.includes(key)));
    // The address always holds some game, so `own` says whether the lesson is to use it.
    const own = link.get("own") === "1" ? linkPosition(link) : null;
    const asked = { ...(own && { ...positionParams(own), own: "1" }), ...settings };
    if (inOrder(asked) === inOrder(this.link)) return;
    const accepted = own && (await this.#accepts(own));
    batch(() => {
      this.#own.value = accepted ? own : null;
      this.#settings.value = settings;
      this.arrivals.value++;
    });
  }

  /** A value that the link holds unless it is the usual one. `read` refuses with undefined. */
  setting<T>(key: string, usual: T, read: (text: string) => T | undefined): Setting<T> {
    const text = computed(() => this.#settings.value[key] as string | undefined);
    const chosen = computed(() => (text.value === undefined ? usual : read(text.value)));
    const set = (value: T) => {
      const { [key]: _, ...others } = this.#settings.peek();
      const isUsual = String(value) === String(usual);
      this.#settings.value = isUsual ? others : { ...others, [key]: String(value) };
    };
    effect(() => {
      if (chosen.value !== undefined) return;
      notify(() => t("learn.bad_link", { name: key }));
      set(usual);
    });
    return {
      get value() {
        return chosen.value ?? usual;
      },
      get isSet() {
        return text.value !== undefined;
      },
      set,
    };
  }

  choice<T extends string | number>(key: string, options: readonly T[], usual: T): Setting<T> {
    return this.setting(key, usual, (text) => options.find((each) => String(each) === text));
  }

  /** Study another position, if the engine accepts it. Null is the example. */
  async setPosition(position: Position | null): Promise<void> {
    if (!position) this.#changes++;
    if (!position || (await this.#accepts(position))) this.#own.value = position;
  }

  addStone(point: string): void {
    const position = this.position.peek();
    if (stonesOf(position).some((stone) => stone.point === point)) return;
    this.setPosition({ ...position, moves: position.moves + point });
  }

  takeBack(): void {
    const position = this.position.peek();
    this.setPosition({ ...position, moves: splitMoves(position.moves).slice(0, -1).join("") });
  }

  async #accepts(position: Position): Promise<boolean> {
    const change = ++this.#changes;
    try {
      await engine.request("lessons.check", { position });
      return change === this.#changes;
    } catch (error) {
      if (Object(error).code === "game_over") notify(() => t("learn.game_over"));
      else fail(error);
      return false;
    }
  }
}

const inOrder = (link: Record<string, string>) => JSON.stringify(Object.entries(link).sort());
