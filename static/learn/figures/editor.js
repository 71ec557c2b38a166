// A text box for Python, with line numbers. Tab is left alone, so the keyboard can leave it.

import { h } from "../../ui/dom.js";

export class Editor {
  #input = h("textarea", {
    id: "learn-code",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    "data-i18n-label": "learn.scoring.editor",
  });
  #gutter = h("div", { class: "gutter", "aria-hidden": "true" });
  element = h("div", { class: "editor" }, this.#gutter, this.#input);

  /**
   * @param {string} code
   * @param {() => void} onEdit
   */
  constructor(code, onEdit) {
    this.#input.value = code;
    this.#input.addEventListener("input", () => {
      this.markLine(0);
      onEdit();
    });
    this.#input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing && this.#breakLine()) event.preventDefault();
    });
    this.markLine(0);
  }

  get value() {
    return this.#input.value;
  }

  /** @param {string} code */
  replace(code) {
    this.#input.value = code;
    this.#input.dispatchEvent(new Event("input"));
  }

  /** @param {number} wrong the line with an error, or 0 */
  markLine(wrong) {
    const lines = this.value.split("\n");
    this.#input.rows = lines.length;
    const numbers = lines.map((_, i) =>
      h("div", { class: i + 1 === wrong && "wrong" }, `${i + 1}`),
    );
    this.#gutter.replaceChildren(...numbers);
  }

  /** Start a new line at the right indentation. Only `execCommand` keeps the undo history. */
  #breakLine() {
    const line = this.value.slice(0, this.#input.selectionStart).split("\n").at(-1) ?? "";
    const indent = line.length - line.trimStart().length + (line.trimEnd().endsWith(":") ? 4 : 0);
    return document.execCommand("insertText", false, `\n${" ".repeat(indent)}`);
  }
}
