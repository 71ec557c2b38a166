// A student's code. It comes from the editor, a starter, a file or this browser, never from a link.

import { signal } from "@preact/signals";
import { errorText, t } from "../../i18n/text.ts";
import { value } from "../../storage/storage.ts";

const isText = (data: unknown): data is string => typeof data === "string";
const areTexts = (data: unknown): data is string[] => Array.isArray(data) && data.every(isText);

export class Draft {
  /** The line of the last error, or 0. */
  readonly wrongLine = signal(0);
  /** What stands in the editor until the student changes it. */
  readonly starter = signal("");
  readonly #code;
  /** Code that was replaced, the latest last. */
  readonly #aside;

  constructor(name: string, starter = "") {
    this.starter.value = starter;
    this.#code = value<string | null>(name, null, { check: isText });
    this.#aside = value<string[]>(`${name}-aside`, [], { check: areTexts });
  }

  get code(): string {
    return this.#code.value ?? this.starter.value;
  }

  get hasEarlier(): boolean {
    return this.#aside.value.length > 0;
  }

  edit(code: string): void {
    this.wrongLine.value = 0;
    this.#code.set(code);
  }

  /** The student's own work is kept, for `bringBack`. */
  replace(starter: string): void {
    this.#aside.update((aside) => [...new Set([...aside, ...this.#work(starter)])]);
    this.starter.value = starter;
    this.edit(starter);
  }

  /** Again and again, it goes round all that was set aside. */
  bringBack(): void {
    const code = this.#aside.value.at(-1);
    if (code === undefined) return;
    this.#aside.update((aside) => [...new Set([...this.#work(code), ...aside.slice(0, -1)])]);
    this.edit(code);
  }

  #work(replacement: string): string[] {
    return ["", this.starter.value, replacement].includes(this.code) ? [] : [this.code];
  }

  /** Mark the line of an error in the code, and say what went wrong there. */
  blame(error: unknown): () => string {
    const line = Number(Object(error).details?.line ?? 0);
    this.wrongLine.value = line;
    return () =>
      line ? t("learn.scoring.at_line", { line, reason: errorText(error) }) : errorText(error);
  }
}
