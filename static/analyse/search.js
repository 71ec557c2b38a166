// The tab's one search of the position on the board. Discs, table and "Why not here?" all read its
// latest report, and a question only makes it go on.

import { h, toggle } from "../ui/dom.js";
import { SearchDisplay, searcherSwitch } from "../ui/search-display.js";
import { reviewProofs } from "./verdicts.js";

/** @import {Report} from "../ui/types.js" */
/** @import {Desk} from "./types.js" */

/**
 * @typedef {object} Demand What a mode wants of the search.
 * @property {boolean} shown
 * @property {boolean} endless or else it stops after a few seconds, until the next question
 */

const SLOT = "search";
const SETTINGS = "analysis-settings";
const ALGORITHMS = ["mcts", "alphabeta"];
const SECONDS_A_QUESTION = 2.5;

export class LiveSearch {
  /** @type {Report | null} */
  report = null;
  /** @type {string | undefined} the move that is being explained */
  focus;
  /** The points that the user has chosen, or ruled out, in this position. */
  choice = { only: /** @type {string[]} */ ([]), exclude: /** @type {string[]} */ ([]) };
  /** @type {string[][]} lines that the solver found in this position */
  proofs = [];
  /** @type {{on: boolean, algorithm: string, lines: number}} */
  settings = { on: true, algorithm: ALGORITHMS[0], lines: 5 };
  #position = "";
  /** What the report is about. */
  #subject = "";
  /** The last request that was made. */
  #asked = "";
  #display;
  #desk;

  /**
   * @param {Desk} desk
   * @param {(report: Report) => void} onReport
   */
  constructor(desk, onReport) {
    this.#desk = desk;
    this.onReport = onReport;
    const stored = desk.app.store.read(SETTINGS, (data) => ALGORITHMS.includes(data.algorithm));
    Object.assign(this.settings, stored);
    this.#display = new SearchDisplay(desk.app.preferences, desk.draw);
    const { on, algorithm } = this.settings;
    this.element = h("div", { class: "card live-search" }, this.#display.element);
    this.controls = h(
      "div",
      { class: "row spread" },
      toggle("analyse.engine_on", on, (on) => this.change({ on }), "analyse-engine"),
      searcherSwitch(algorithm, (algorithm) => this.change({ algorithm })).element,
    );
  }

  /** Of the focus, once the search has looked at it. */
  get explanation() {
    const explanation = this.report?.explanation;
    return explanation?.move === this.focus ? explanation : undefined;
  }

  /** Whether the search is kept from some moves, so that its best may not be the position's. */
  get isNarrowed() {
    return this.choice.only.length + this.choice.exclude.length > 0;
  }

  get showsLine() {
    return this.#display.showsLine;
  }

  widen() {
    this.choice = { only: [], exclude: [] };
  }

  /** @param {Partial<LiveSearch["settings"]>} changes */
  change(changes) {
    Object.assign(this.settings, changes);
    this.#desk.app.store.write(SETTINGS, this.settings);
    this.#desk.refresh();
  }

  scene() {
    return this.element.hidden ? {} : this.#display.scene(this.#desk.hovered());
  }

  /** Forget what was said of a position that has left the board. */
  followBoard() {
    const { facts } = this.#desk.study;
    const position = JSON.stringify([facts?.position, facts?.over]);
    if (position === this.#position) return;
    this.#position = position;
    this.proofs = [];
    this.widen();
    this.#display.release();
  }

  /** @param {Demand | null} demand null pauses the search */
  refresh(demand) {
    const { study, tasks } = this.#desk;
    const { algorithm, lines } = this.settings;
    const subject = JSON.stringify([this.#position, algorithm, lines, this.choice]);
    if (subject !== this.#subject) this.report = null;
    this.#subject = subject;
    const facts = demand && study.facts && !study.facts.over ? study.facts : null;
    this.element.hidden = !(facts && demand?.shown);
    this.#show();
    const inquiry = {
      only: this.choice.only.join(""),
      exclude: this.choice.exclude.join(""),
      focus: this.focus,
      proofs: this.isNarrowed ? [] : [...this.proofs, ...reviewProofs(study)],
    };
    const limits = demand?.endless ? {} : { time: SECONDS_A_QUESTION };
    const params = facts && { position: facts.position, algorithm, lines, limits, inquiry };
    if (JSON.stringify(params) === this.#asked) return;
    this.#asked = JSON.stringify(params);
    if (!params) return tasks.cancel(SLOT);
    /** @param {Report} report */
    const take = (report) => {
      this.report = report;
      this.#show();
      this.onReport(report);
    };
    const onFailure = () => {
      if (!this.focus && !this.isNarrowed) return;
      this.focus = undefined;
      this.widen();
      this.#desk.refresh();
    };
    tasks.start(SLOT, { type: "play.search", params, onProgress: take, onResult: take, onFailure });
  }

  #show() {
    this.#display.update(this.report, { rows: this.settings.lines, focus: this.focus });
  }
}
