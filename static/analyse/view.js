// The Analyse tab: one board, used by one mode at a time.

import { assetUrl } from "../asset.ts";
import { emptyPosition, stonesOf } from "../board/position.js";
import { loadTexts, onLanguage } from "../i18n/i18n.js";
import { button, h, loadStyles, text } from "../ui/dom.js";
import { positionParams } from "../ui/link.js";
import { PageBoard } from "../ui/page-board.js";
import { Explore } from "./explore.js";
import { Finding } from "./finding.js";
import { Moves } from "./moves.js";
import { Navigation } from "./navigation.js";
import { acceptTransfers, showOpenSheet } from "./opening.js";
import { ReviewMode } from "./review.js";
import { Reviewing } from "./reviewing.js";
import { showSaveSheet } from "./saving.js";
import { LiveSearch } from "./search.js";
import { Setup } from "./setup.js";
import { Study } from "./study.js";
import { Tasks } from "./tasks.js";

/** @import {App, Position} from "../ui/types.js" */
/** @import {Desk, Mode, Scene} from "./types.js" */

/** @typedef {{position?: Position | null, link?: URLSearchParams, review?: boolean}} Arrival */

/** @type {Scene} */
const BARE = {
  stones: [],
  last: null,
  winningLine: [],
  turn: null,
  ghosts: [],
  marks: [],
  candidates: [],
  caption: "",
};
const TABS = ["explore", "review"];

/** @param {Position} position */
const keyOf = (position) => JSON.stringify(positionParams(position));

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
export async function mount(root, app) {
  const sheets = ["./analyse.css", "./review.css", "./record.css", "./gallery.css"];
  const styles = sheets.map((sheet) => loadStyles(assetUrl(`analyse/${sheet}`)));
  await Promise.all([loadTexts("analyse"), ...styles]);
  return new AnalyseView(root, app);
}

class AnalyseView {
  #mode = "explore";
  #shown = false;
  /** @type {string | null} */
  #hovered = null;
  /** The last game in Play that was opened here, or offered. */
  #seenInPlay = "";
  /** Settles once what `show` was asked for is on the board. */
  #arrival = Promise.resolve();
  #board = new PageBoard({
    id: "analyse-board",
    onPoint: (point) => this.#modes[this.#mode].onPoint(point),
    onHover: (point) => {
      this.#hovered = point;
      this.#draw();
    },
  });
  #tabs = TABS.map((name) =>
    h(
      "button",
      { type: "button", id: `mode-${name}`, onclick: () => this.#chooseTab(name) },
      text(`analyse.mode.${name}`),
    ),
  );
  #playOn = button("analyse.play_on", () => this.#playFromHere(), { id: "play-on", icon: "play" });
  /** @type {Record<string, Mode>} */
  #modes;
  #app;
  #study;
  #tasks;
  #navigation;
  #moves;
  #search;
  #finding;
  #reviewing;
  #review;
  #setup;
  #record;

  /**
   * @param {HTMLElement} root
   * @param {App} app
   */
  constructor(root, app) {
    this.#app = app;
    this.#study = new Study(app, () => this.#refresh());
    this.#tasks = new Tasks(app);
    const desk = /** @type {Desk} */ ({
      app,
      study: this.#study,
      tasks: this.#tasks,
      hovered: () => this.#hovered,
      draw: () => this.#draw(),
      refresh: () => this.#refresh(),
      board: this.#board.element,
      enter: (mode) => this.#enter(mode),
    });
    this.#finding = desk.finding = new Finding(desk);
    this.#search = desk.search = new LiveSearch(desk, (report) => {
      this.#reviewing.notice(report);
      this.#finding.refresh();
      this.#draw();
    });
    this.#reviewing = new Reviewing(desk);
    this.#setup = new Setup(desk);
    this.#navigation = new Navigation(this.#study);
    this.#moves = new Moves(desk);
    this.#review = new ReviewMode(desk, this.#reviewing);
    this.#modes = {
      explore: new Explore(desk),
      review: this.#review,
      setup: this.#setup,
    };
    this.#record = h("div", { class: "side record" }, this.#makeTools(desk), this.#moves.element);
    this.#moves.element.append(this.#playOn);
    const tabs = h(
      "div",
      { class: "modes", role: "group", "data-i18n-label": "analyse.modes" },
      ...this.#tabs,
    );
    const side = h(
      "div",
      { class: "side" },
      tabs,
      this.#navigation.element,
      this.#finding.element,
      this.#search.element,
      ...Object.values(this.#modes).map((mode) => mode.element),
    );
    root.append(
      h(
        "div",
        { class: "layout analyse" },
        h("div", { class: "board-area" }, this.#board.element),
        side,
        this.#record,
      ),
    );

    onLanguage(() => this.#refresh());
    app.preferences.addEventListener("change", () => this.#draw());
    acceptTransfers(desk, () => this.#shown);
    document.addEventListener("visibilitychange", () => this.#wake());
    document.addEventListener(
      "keydown",
      (event) => this.#shown && this.#showsStudy() && this.#navigation.onKey(event),
    );
  }

  /** @param {Arrival} [arrival] */
  show(arrival = {}) {
    this.#shown = true;
    this.#wake();
    this.#arrival = this.#arrive(arrival);
  }

  hide() {
    this.#shown = false;
    this.#wake();
  }

  /** @param {Desk} desk */
  #makeTools(desk) {
    return h(
      "div",
      { class: "button-grid" },
      button("analyse.open", () => showOpenSheet(desk), { id: "analyse-open", icon: "upload" }),
      button("analyse.save", () => showSaveSheet(desk), { id: "analyse-save", icon: "download" }),
      button("analyse.setup", () => this.#enter("setup"), { id: "analyse-setup" }),
    );
  }

  /** @param {Arrival} arrival */
  async #arrive({ position, link, review }) {
    this.#enter(review ? "review" : position ? "explore" : this.#mode);
    const study = this.#study;
    const opened = position
      ? await (link ? this.#openLink(position) : study.open({ position }))
      : review && (await this.#openPlay());
    if (!study.facts) await this.#resumeLatest();
    if (opened && review) this.#review.start();
    else if (!position && !review) await this.#followPlay();
  }

  /**
   * After a reload, the address names the position of a kept analysis: go back to all of it.
   * @param {Position} position
   */
  async #openLink(position) {
    const study = this.#study;
    const kept = study.shelf.labels().find((label) => keyOf(label.position) === keyOf(position));
    return (kept && (await study.resume(kept))) || study.open({ position });
  }

  #openPlay() {
    this.#seenInPlay = keyOf(this.#app.position);
    return this.#study.openPlay();
  }

  async #resumeLatest() {
    const [latest] = this.#study.shelf.labels();
    if (latest && (await this.#study.resume(latest))) return;
    const { size, rule } = this.#app.position;
    await this.#study.open({ position: emptyPosition(size, rule) });
  }

  /** Show the game in Play, unless that would push the user's own work aside: then offer it. */
  async #followPlay() {
    const { position } = this.#app;
    const { label, facts } = this.#study;
    const key = keyOf(position);
    const seen = key === this.#seenInPlay || (facts && key === keyOf(facts.position));
    if (seen || !stonesOf(position).length || !this.#showsStudy()) return;
    this.#seenInPlay = key;
    const run = () => this.#openPlay();
    const blank = !label.moves && !facts?.stones.length;
    if (!label.edited && (label.fromPlay || blank)) await run();
    else this.#app.notify("analyse.offer_play", {}, { action: { label: "analyse.open", run } });
  }

  #playFromHere() {
    const { facts } = this.#study;
    if (facts) this.#app.playFrom(facts.position);
  }

  /** @param {string} name */
  async #chooseTab(name) {
    if (this.#mode === "setup" && !(await this.#setup.finish())) return;
    this.#enter(name);
    await this.#arrival;
    if (this.#mode === "review" && !this.#reviewing.running) this.#review.start();
  }

  /** @param {string} mode */
  #enter(mode) {
    if (mode !== this.#mode) {
      this.#modes[this.#mode].leave();
      this.#finding.clear();
    }
    this.#mode = mode;
    this.#refresh();
  }

  #showsStudy() {
    return this.#mode === "explore" || this.#mode === "review";
  }

  #wake() {
    this.#tasks.setAwake(this.#shown && !document.hidden);
  }

  #refresh() {
    const { facts } = this.#study;
    for (const [name, mode] of Object.entries(this.#modes))
      mode.element.hidden = name !== this.#mode;
    for (const [i, tab] of this.#tabs.entries())
      tab.setAttribute("aria-pressed", String(TABS[i] === this.#mode));
    for (const part of [this.#navigation.element, this.#record]) part.hidden = !this.#showsStudy();
    this.#reviewing.refresh();
    this.#search.followBoard();
    this.#finding.refresh();
    this.#search.refresh(this.#modes[this.#mode].demand?.() ?? null);
    this.#modes[this.#mode].refresh();
    this.#navigation.refresh();
    this.#moves.refresh();
    this.#playOn.disabled = !facts || facts.over;
    if (facts) this.#app.setLink("analyse", positionParams(facts.position));
    this.#draw();
  }

  #draw() {
    const { numbers } = this.#app.preferences.values;
    this.#board.set({ ...BARE, numbers, ...this.#modes[this.#mode].scene() });
  }
}
