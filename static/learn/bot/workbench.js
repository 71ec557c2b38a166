// A bot's code: the editor, the starters, and its file. The code comes only from these or from
// this browser's storage, never from a link.

import { button, download, h, select } from "../../ui/dom.js";
import { Editor } from "../figures/editor.js";

/** @import {App} from "../../ui/types.js" */

const STORED = "bot-code";
const STARTERS = [
  "random_moves",
  "line_heuristic",
  "flat_monte_carlo",
  "uct",
  "puct",
  "alpha_beta",
];
const FIRST_STARTER = "flat_monte_carlo";
const FILENAME = "my_bot.py";
const LARGEST = 1_000_000;

export class Workbench {
  #app;
  #filename = FILENAME;
  /** The last starter or file. Until that is edited, replacing it loses nothing. */
  #loaded = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const stored = () => app.store.read(STORED, (data) => typeof data === "string");
    this.editor = new Editor("bot-code", stored() ?? "", () =>
      app.store.write(STORED, this.editor.value),
    );
    app.store.onChange((name) => name === STORED && this.editor.show(stored() ?? ""));
    /** Settles once the editor has its first code. */
    this.ready = stored() === null ? this.#fill() : Promise.resolve();

    const starters = select(
      ["", ...STARTERS].map((name) => [name, `learn.bot.starter.${name || "none"}`]),
      "",
      (name) => {
        starters.value = "";
        this.#filename = FILENAME;
        this.#replace(app.engine.request("bots.starter", { name }));
      },
      "bot-starter",
    );
    const picker = h("input", { type: "file", id: "bot-file", accept: ".py", hidden: true });
    picker.addEventListener("change", () => {
      if (picker.files?.[0]) this.#open(picker.files[0]);
      picker.value = "";
    });
    const tools = h(
      "div",
      { class: "row" },
      h(
        "label",
        {},
        h("span", { class: "visually-hidden", "data-i18n": "learn.bot.starter.none" }),
        starters,
      ),
      button("learn.bot.open", () => picker.click(), { icon: "upload" }),
      button("learn.bot.save", () => download(this.#filename, this.editor.value), {
        icon: "download",
      }),
      picker,
    );
    this.element = h("div", { class: "stack workbench" }, tools, this.editor.element);
  }

  async #fill() {
    try {
      const { code } = await this.#app.engine.request("bots.starter", { name: FIRST_STARTER });
      this.#loaded = code;
      if (!this.editor.value) this.editor.show(code);
    } catch (error) {
      this.#app.fail(error);
    }
  }

  /** @param {File} file */
  async #open(file) {
    if (file.size > LARGEST) return this.#app.notify("error.bot_too_large");
    const data = [...new Uint8Array(await file.arrayBuffer())];
    this.#filename = file.name;
    await this.#replace(this.#app.engine.request("bots.read", { data }));
  }

  /** @param {Promise<{code: string}>} source */
  async #replace(source) {
    try {
      const { code } = await source;
      const edited = this.editor.value !== this.#loaded;
      const action = this.editor.replace(code);
      this.#loaded = code;
      if (edited) this.#app.notify("learn.bot.replaced", {}, { action, sticky: true });
    } catch (error) {
      this.#app.fail(error);
    }
  }
}
