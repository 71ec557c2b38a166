// The Train view: decides which of its sections is open.

import { assetUrl } from "../asset.ts";
import { errorText, loadTexts, onLanguage } from "../i18n/i18n.js";
import { button, h, loadStyles, segmented, text } from "../ui/dom.js";
import { Journal } from "./journal.js";
import { Mistakes } from "./mistakes.js";
import { Primer } from "./primer.js";
import { Progress } from "./progress.js";
import { Puzzles } from "./puzzles.js";

/** @import {App} from "../ui/types.js" */
/** @typedef {keyof typeof SECTIONS} Name */
/** @typedef {{step?: string | null, puzzle?: string | null, theme?: string}} Wish */

/**
 * @typedef {object} Room What the sections share.
 * @property {App} app
 * @property {Journal} journal
 * @property {(name: Name, wish?: Wish) => void} enter
 * @property {(name: Name, params: Record<string, string>) => void} setLink
 */

/**
 * @typedef {object} Section
 * @property {HTMLElement} main takes the board's place
 * @property {HTMLElement[]} side
 * @property {(wish: Wish) => Promise<void>} show
 * @property {() => void} hide
 * @property {() => void} render
 */

const SECTIONS = { primer: Primer, puzzles: Puzzles, mistakes: Mistakes, progress: Progress };

/**
 * @param {unknown} name
 * @returns {name is Name}
 */
const isName = (name) => Object.hasOwn(SECTIONS, String(name));

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
export async function mount(root, app) {
  await Promise.all([loadTexts("coach", "train"), loadStyles(assetUrl("train/train.css"))]);
  return new TrainView(root, app);
}

class TrainView {
  /** @type {Partial<Record<Name, Section>>} */
  #sections = {};
  /** @type {Name | null} */
  #name = null;
  #entries = 0;
  #main = h("div", { class: "board-area" });
  #side = h("div", { class: "side" });
  #switch;
  /** @type {Room} */
  #room;

  /**
   * @param {HTMLElement} root
   * @param {App} app
   */
  constructor(root, app) {
    this.#room = {
      app,
      journal: new Journal(app.store),
      enter: (name, wish) => this.#enter(name, wish),
      setLink: (section, params) =>
        section === this.#name && app.setLink("train", { ...params, section }),
    };
    this.#switch = segmented(
      "tab.train",
      Object.keys(SECTIONS).map((name) => [name, `train.section.${name}`]),
      "",
      (name) => isName(name) && this.#enter(name),
    );
    this.#switch.id = "train-sections";
    root.append(h("div", { class: "layout train" }, this.#switch, this.#main, this.#side));
    onLanguage(() => this.#section?.render());
  }

  get #section() {
    return this.#name && this.#sections[this.#name];
  }

  /** @param {{link?: URLSearchParams, section?: Name}} [wish] */
  show({ link, section } = {}) {
    const { journal } = this.#room;
    const [puzzle, step] = [link?.get("puzzle"), link?.get("step")];
    const asked = puzzle ? "puzzles" : (section ?? link?.get("section"));
    const last = this.#name ?? journal.choices.section;
    const first = journal.puzzles.current ? "puzzles" : "primer";
    this.#enter([asked, last].find(isName) ?? first, { puzzle, step });
  }

  hide() {
    this.#section?.hide();
  }

  /**
   * @param {Name} name
   * @param {Wish} [wish]
   */
  async #enter(name, wish = {}) {
    const entry = ++this.#entries;
    const known = this.#sections[name];
    this.#section?.hide();
    this.#name = name;
    this.#room.journal.choose({ section: name });
    for (const input of this.#switch.querySelectorAll("input"))
      input.checked = input.value === name;
    const section = known ?? new SECTIONS[name](this.#room);
    this.#main.replaceChildren(section.main);
    if (!known) this.#side.replaceChildren(h("p", { class: "card" }, text("train.loading")));
    try {
      await section.show(wish);
      this.#sections[name] = section;
      if (entry === this.#entries) this.#side.replaceChildren(...section.side);
      else if (section !== this.#section) section.hide();
    } catch (error) {
      if (entry !== this.#entries) return;
      const retry = button("common.retry", () => this.#enter(name, wish), { primary: true });
      this.#side.replaceChildren(
        h("div", { class: "card stack" }, h("p", {}, errorText(error)), retry),
      );
    }
  }
}
