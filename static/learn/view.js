// The Learn tab: the list of lessons, the seed, and the position they share.

import { assetUrl } from "../asset.ts";
import { loadTexts } from "../i18n/i18n.js";
import { button, h, loadStyles, text } from "../ui/dom.js";
import { positionParams } from "../ui/link.js";
import { Lab } from "./lab.js";

/** @import {App, Position, View} from "../ui/types.js" */

/** @type {Record<string, () => Promise<{build(lab: Lab): HTMLElement[]}>>} */
const LESSONS = {
  "monte-carlo": () => import("./lessons/monte-carlo.js"),
  bandit: () => import("./lessons/bandit.js"),
  mcts: () => import("./lessons/mcts.js"),
  minimax: () => import("./lessons/minimax.js"),
  "alpha-beta": () => import("./lessons/alpha-beta.js"),
  heuristic: () => import("./lessons/heuristic.js"),
  race: () => import("./lessons/race.js"),
  evaluation: () => import("./lessons/evaluation.js"),
  bot: () => import("./lessons/bot.js"),
};
const NAMES = Object.keys(LESSONS);
const MAX_SEED = 999_999_999;

const randomSeed = () => 1 + Math.floor(Math.random() * 9999);
/** @param {string | null} value */
const isSeed = (value) => /^\d{1,9}$/.test(value ?? "");

/**
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Promise<View>}
 */
export async function mount(root, app) {
  const sheets = ["./learn.css", "./figures/figures.css", "./figures/text.css"];
  const styles = sheets.map((sheet) => loadStyles(assetUrl(`learn/${sheet}`)));
  await Promise.all([loadTexts("learn"), ...styles]);
  return new Course(root, app);
}

export class Course {
  seed = randomSeed();
  /** @type {Position | null} The student's own. Without one, each lesson has its example. */
  position = null;
  #name = NAMES[0];
  /** @type {Map<string, Lab>} */
  #labs = new Map();
  /** @type {Lab | null} */
  #lab = null;
  #changes = 0;
  #seedInput = h("input", { id: "learn-seed", type: "number", min: 0, max: MAX_SEED });
  #title = h("h2", { tabindex: -1 });
  #body = h("div");
  #footer = h("div", { class: "learn-footer" });
  #tabs = NAMES.map((name, i) =>
    h(
      "button",
      { type: "button", "data-lesson": name, onclick: () => this.#open(name) },
      h("b", {}, String(i + 1)),
      text(`learn.${name}.name`),
    ),
  );

  /**
   * @param {HTMLElement} root
   * @param {App} app
   */
  constructor(root, app) {
    this.app = app;
    this.#seedInput.addEventListener("change", () => {
      const { value } = this.#seedInput;
      if (!isSeed(value)) app.notify("learn.bad_seed", { most: MAX_SEED });
      this.#setSeed(isSeed(value) ? Number(value) : this.seed);
    });
    const seed = h(
      "div",
      { class: "row learn-seed" },
      h("label", { for: this.#seedInput.id, "data-i18n": "learn.seed" }),
      this.#seedInput,
      button("learn.new_seed", () => this.#setSeed(randomSeed())),
    );
    const nav = h("nav", { "data-i18n-label": "learn.lessons" }, ...this.#tabs);
    const heading = h("div", { class: "learn-heading" }, this.#title, seed);
    root.append(h("div", { class: "learn" }, nav, heading, this.#body, this.#footer));
    document.addEventListener("visibilitychange", () => document.hidden && this.#lab?.pause());
  }

  /** @param {{position?: Position | null, link?: URLSearchParams}} [arg] */
  show({ position, link } = {}) {
    if (!link) {
      if (!this.#lab) this.#open(this.#name);
      return;
    }
    if (isSeed(link.get("seed"))) this.seed = Number(link.get("seed"));
    // The address always holds some game, so `own` says whether the lessons are to use it.
    this.position = null;
    this.#open(NAMES.find((name) => name === link.get("lesson")) ?? NAMES[0]);
    if (position && link.get("own") === "1") this.setPosition(position);
  }

  hide() {
    this.#lab?.leave();
  }

  /**
   * Study another position, if the engine accepts it.
   * @param {Position | null} position
   */
  async setPosition(position) {
    const change = ++this.#changes;
    try {
      if (position) await this.app.engine.request("lessons.check", { position });
    } catch (error) {
      const over = /** @type {any} */ (error).code === "game_over";
      return over ? this.app.notify("learn.game_over") : this.app.fail(error);
    }
    if (change !== this.#changes) return;
    this.position = position;
    this.#writeLink();
    this.#lab?.restart(true);
  }

  /** @param {number} seed */
  #setSeed(seed) {
    this.seed = seed;
    this.#writeLink();
    this.#lab?.restart();
  }

  /** @param {string} name */
  async #open(name) {
    this.#name = name;
    this.#writeLink();
    const lesson = await LESSONS[name]().catch(() => this.app.notify("learn.load_failed"));
    if (!lesson || name !== this.#name) return;
    this.#lab?.leave();
    this.#lab = this.#labs.get(name) ?? new Lab(this, lesson.build);
    this.#labs.set(name, this.#lab);
    for (const tab of this.#tabs) tab.ariaCurrent = tab.dataset.lesson === name ? "step" : null;
    this.#title.replaceChildren(text(`learn.${name}.title`));
    this.#body.replaceChildren(...this.#lab.exhibits);
    this.#showNext(NAMES[NAMES.indexOf(name) + 1]);
    this.#lab.restart();
  }

  /** @param {string | undefined} name */
  #showNext(name) {
    this.#footer.replaceChildren();
    if (!name) return;
    const next = button("learn.next", async () => {
      await this.#open(name);
      this.#title.focus();
      window.scrollTo(0, 0);
    });
    next.append(text(`learn.${name}.name`));
    this.#footer.append(next);
  }

  #writeLink() {
    this.#seedInput.value = String(this.seed);
    const own = this.position && { ...positionParams(this.position), own: "1" };
    this.app.setLink("learn", { ...own, lesson: this.#name, seed: String(this.seed) });
  }
}
