// Lesson 2: pull the arms against UCB.

import { t } from "../../i18n/i18n.js";
import { h, toggle } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { plot, ticksTo } from "../figures/plot.js";
import {
  bar,
  caption,
  exhibit,
  explorationSlider,
  legend,
  number,
  panes,
  readout,
  stack,
  table,
} from "../parts.js";
import { gathering } from "../stepper.js";

/** @import {Lab} from "../lab.js" */
/** @typedef {{wins: number, visits: number}} Arm */

const ARMS = [..."ABCDE"];

/** @param {any} state */
function regretPlot({ student, ucb, blind_regret: blind }) {
  const pulls = ticksTo(Math.max(10, student.regrets.length - 1, ucb.regrets.length - 1));
  const regrets = ticksTo(Math.max(5, 1.2 * student.regrets.at(-1), 1.2 * ucb.regrets.at(-1)));
  const reach = Math.min(pulls[pulls.length - 1], regrets[regrets.length - 1] / blind);
  return plot(
    { title: t("learn.bandit.pulls"), ticks: pulls },
    { title: t("learn.bandit.regret"), ticks: regrets },
    [
      { tone: "guide", points: [0, reach].map((n) => [n, n * blind]) },
      { tone: "blue", points: [...ucb.regrets.entries()] },
      { tone: "orange", points: [...student.regrets.entries()] },
    ],
  );
}

/** @param {any} state */
function boundsTable({ ucb, bounds, next }) {
  const top = Math.max(1, ...bounds);
  const rows = ucb.arms.map((/** @type {Arm} */ { wins, visits }, /** @type {number} */ i) => {
    const rate = visits && wins / visits;
    const parts = bar(["blue", rate / top], ["pale", visits ? (bounds[i] - rate) / top : 1]);
    const bound = h("span", { class: "barred" }, parts, visits ? number(bounds[i], 2) : "∞");
    return [ARMS[i], `${wins}/${visits}`, bound];
  });
  return table([t("learn.bandit.arm"), t("learn.bandit.paid"), "UCB"], rows, next);
}

/** @param {Lab} lab */
export function build(lab) {
  /** @type {number[]} */
  const pulls = [];
  let revealed = false;
  const [story, machine, chart] = [caption(), stack(), stack()];
  const slider = explorationSlider(() => stepper.replay());
  const arms = ARMS.map((_, arm) => {
    const onclick = () => stepper.replay(pulls.push(arm));
    return h("button", { type: "button", class: "button arm", onclick });
  });

  /** @param {any} state */
  function drawArms({ student, chances }) {
    arms.forEach((arm, i) => {
      const { wins, visits } = student.arms[i];
      const chance = h("small", {}, revealed ? percent(chances[i]) : "?");
      arm.replaceChildren(h("b", {}, ARMS[i]), h("span", {}, `${wins}/${visits}`), chance);
      arm.dataset.paid = student.last?.arm === i ? student.last.paid : "";
    });
    const outcome = student.last?.paid ? "learn.bandit.won" : "learn.bandit.lost";
    story.textContent = student.last
      ? t(outcome, { arm: ARMS[student.last.arm] })
      : t("learn.bandit.start");
  }

  const stepper = lab.stepper({
    lesson: "bandit",
    settings: () => ({ c: slider.value(), pulls }),
    pace: gathering(0.02, 400),
    count: ({ steps }) => t("learn.bandit.count", { number: number(steps) }),
    onReset: () => pulls.splice(0),
    draw(state) {
      drawArms(state);
      machine.replaceChildren(
        h("h4", {}, t("learn.bandit.view")),
        boundsTable(state),
        legend(["blue", "learn.rate"], ["pale", "learn.bonus"]),
        readout([
          [t("learn.bandit.your_regret"), number(state.student.regrets.at(-1), 1)],
          [t("learn.bandit.ucb_regret"), number(state.ucb.regrets.at(-1), 1)],
        ]),
      );
      chart.replaceChildren(
        regretPlot(state),
        legend(
          ["orange", "learn.you"],
          ["blue", "learn.bandit.ucb"],
          ["guide", "learn.bandit.blind"],
        ),
      );
    },
  });
  const reveal = toggle("learn.bandit.reveal", false, (checked) => {
    revealed = checked;
    stepper.redraw();
  });
  return [
    exhibit(
      "learn.bandit",
      stepper.element,
      h("div", { class: "arms" }, ...arms),
      story,
      panes(machine, chart),
      h("div", { class: "row" }, slider.element, reveal),
      stepper.listing(),
    ),
  ];
}
