// Lesson 1: estimate pi with darts, then rate moves the same way.

import { t } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { compact, percent } from "../../ui/format.js";
import { plot } from "../figures/plot.js";
import { picture, svg } from "../figures/svg.js";
import { bar, exhibit, legend, number, panes, readout, sideName, stack, table } from "../parts.js";
import { gathering } from "../stepper.js";

/** @import {Candidate} from "../../ui/types.js" */
/** @import {Lab} from "../lab.js" */

const SIDE = 300;
const MOST_DARTS = 100_000;
// The standard deviation of one dart's contribution: 4 * sqrt(p * (1 - p)), with p = pi / 4.
const SPREAD = Math.sqrt(Math.PI * (4 - Math.PI));

/** @param {Lab} lab */
export const build = (lab) => [darts(lab), flat(lab)];

/** @param {[number, number, boolean][]} thrown */
function target(thrown) {
  const size = Math.max(3, 9 - Math.log10(thrown.length + 1) * 2);
  const dots = [true, false].map((wanted) => {
    const chosen = thrown.filter(([, , inside]) => inside === wanted);
    const d = chosen.map(([x, y]) => `M${x * SIDE} ${(1 - y) * SIDE}h0`).join("");
    return svg("path", { d, class: `darts ${wanted ? "blue" : "orange"}`, "stroke-width": size });
  });
  return picture(SIDE, SIDE, t("learn.darts.heading"), [
    svg("rect", { class: "square", width: SIDE, height: SIDE }),
    svg("path", { class: "quarter", d: `M0 0A${SIDE} ${SIDE} 0 0 1 ${SIDE} ${SIDE}H0Z` }),
    ...dots,
  ]);
}

/** @param {[number, number][]} errors */
function errorPlot(errors) {
  const throws = [1, 10, 100, 1000, 10_000, MOST_DARTS];
  return plot(
    { title: t("learn.darts.thrown"), ticks: throws, log: true, format: compact },
    { title: t("learn.darts.error"), ticks: [0.0001, 0.001, 0.01, 0.1, 1, 10], log: true },
    [
      { tone: "guide", points: throws.map((n) => [n, SPREAD / Math.sqrt(n)]) },
      { tone: "blue", points: errors },
    ],
  );
}

/** @param {Lab} lab */
function darts(lab) {
  const [left, right] = [h("div"), stack()];
  const stepper = lab.stepper({
    lesson: "darts",
    pace: gathering(),
    count: ({ hits, steps }) => t("learn.darts.count", { hits: number(hits), all: number(steps) }),
    draw({ darts: thrown, estimate, errors }) {
      const known = estimate !== null;
      left.replaceChildren(target(thrown));
      right.replaceChildren(
        readout([
          [t("learn.darts.estimate"), known ? number(estimate, 4) : "–"],
          [t("learn.darts.error"), known ? number(Math.abs(estimate - Math.PI), 4) : "–"],
        ]),
        errorPlot(errors),
        legend(["blue", "learn.darts.error"], ["guide", "learn.darts.expected"]),
      );
    },
  });
  return exhibit("learn.darts", stepper.element, panes(left, right), stepper.listing());
}

/** @param {Lab} lab */
function flat(lab) {
  const [board, ranking] = [lab.board(), h("div")];
  const stepper = lab.stepper({
    lesson: "flat",
    settings: () => ({ position: lab.position }),
    pace: gathering(0.06),
    count: ({ steps }) => t("learn.playouts", { number: number(steps) }),
    draw(/** @type {{side: string, candidates: Candidate[]}} */ { side, candidates }) {
      board.set({ candidates });
      const rows = candidates.slice(0, 8).map(({ move, win_rate: rate, visits }) => {
        const share = h("span", { class: "barred" }, bar(["blue", rate ?? 0]), percent(rate ?? 0));
        return [move, number(visits), share];
      });
      const rate = t("learn.rate_for", { side: sideName(side) });
      ranking.replaceChildren(table([t("learn.move"), t("learn.games"), rate], rows, 0));
    },
  });
  const figures = panes(board.element, ranking);
  return exhibit("learn.flat", stepper.element, figures, lab.positionTools(), stepper.listing());
}
