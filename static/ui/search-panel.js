// The numbers of a search: a win-rate bar, its effort and its best line.

import { lineStones } from "../board/position.js";
import { language, onLanguage, t } from "../i18n/i18n.js";
import { h, text } from "./dom.js";
import { compact, verdict } from "./format.js";

/** @import {Report} from "./types.js" */

const LONGEST_LINE = 12;

export class SearchPanel {
  /** @type {Report | null} */
  #report = null;
  #playouts = false;
  #verdicts = h("div", { class: "verdicts" });
  #blackShare = h("div");
  #bar = h("div", { class: "win-bar", "aria-hidden": "true" }, this.#blackShare);
  #figures = h("dl", { class: "figures" });
  #line = h("p", { class: "best-line" });
  #legend = h("p", { class: "legend muted" });
  element = h(
    "div",
    { class: "search-panel" },
    this.#verdicts,
    this.#bar,
    this.#figures,
    this.#line,
    this.#legend,
  );

  constructor() {
    onLanguage(() => this.#render());
    this.#render();
  }

  /**
   * @param {Report | null} report
   * @param {{playouts?: boolean}} [options] whether the search counts playouts, not nodes
   */
  update(report, { playouts = false } = {}) {
    if (report === this.#report && playouts === this.#playouts) return;
    this.#report = report;
    this.#playouts = playouts;
    this.#render();
  }

  #render() {
    const report = this.#report;
    const unit = this.#playouts ? "playouts" : "nodes";
    this.#renderBar();
    const speed = report?.seconds ? compact(report.nodes / report.seconds) : null;
    const figures = {
      depth: report?.depth,
      [unit]: report && compact(report.nodes),
      speed: speed && t("search.per_second", { count: speed }),
      time:
        report &&
        t("common.seconds", {
          count: report.seconds.toLocaleString(language(), {
            minimumFractionDigits: 1,
            maximumFractionDigits: 1,
          }),
        }),
    };
    this.#figures.replaceChildren(
      ...Object.entries(figures).map(([name, value]) =>
        h(
          "div",
          {},
          h("dt", {}, t(`search.${name}`)),
          h("dd", { "data-figure": name }, String(value || "–")),
        ),
      ),
    );
    const line = report ? lineStones(report.line.slice(0, LONGEST_LINE), report.side) : [];
    this.#line.replaceChildren(
      text("search.line"),
      ...line.flatMap(({ point, colour }) => [" ", h("b", { class: colour }, point)]),
    );
    const rated = report?.candidates.some((candidate) => candidate.win_rate !== null);
    const bounded = report?.candidates.some((candidate) => candidate.at_most);
    const legend =
      report &&
      t(rated ? "search.legend" : "search.legend_visits", {
        side: t(`colour.${report.side}`),
        unit: t(`search.legend_${unit}`),
      });
    this.#legend.textContent = [legend, bounded && t("search.legend_bound")]
      .filter(Boolean)
      .join(" ");
  }

  #renderBar() {
    const report = this.#report;
    const rate = report?.win_rate ?? null;
    // Rounded first, so that the two sides add up to 100.
    const own = Math.round((rate ?? 0.5) * 100);
    const black = report?.side === "white" ? 100 - own : own;
    let labels = [t("search.no_estimate")];
    if (report?.proven) labels = [verdict(report.side, report)];
    else if (rate !== null) {
      labels = [
        verdict("black", { win_rate: black / 100 }),
        verdict("white", { win_rate: 1 - black / 100 }),
      ];
    }
    this.#verdicts.replaceChildren(...labels.map((label) => h("span", {}, label)));
    this.#blackShare.style.width = `${black}%`;
    this.element.classList.toggle("unrated", rate === null);
  }
}
