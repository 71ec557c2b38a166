// Lesson 5: windows and cuts on the worked tree, then what they save on the board.

import { t } from "../../i18n/i18n.js";
import { h, segmented } from "../../ui/dom.js";
import { nodeLetter } from "../figures/game-tree.js";
import { bar, exhibit, legend, number, panes, stack } from "../parts.js";
import { treeWalk } from "./walk.js";

/** @import {Lab} from "../lab.js" */

/** @param {Lab} lab */
export const build = (lab) => [pruning(lab), counts(lab)];

/** @type {(state: any, key: string) => string} */
const windowAt = ({ seen }, key) => {
  if (!seen[key]) return "";
  const [alpha, beta] = seen[key].window;
  return `[${alpha ?? "−∞"}, ${beta ?? "∞"}]`;
};

/** @param {Lab} lab */
function pruning(lab) {
  const { stepper, figures } = treeWalk(lab, "pruning", windowAt, ({ seen, line, tree, read }) =>
    t("learn.pruning.done", {
      value: seen[""].value,
      node: nodeLetter(line[0], tree.length),
      read,
    }),
  );
  const key = legend(["max", "learn.walk.max"], ["min", "learn.walk.min"]);
  return exhibit("learn.pruning", ...figures, key, stepper.listing());
}

/** @type {(row: any, most: number) => HTMLElement} */
const countRow = ({ pruning, ordering, nodes, leaves, move }, most) => {
  const name = t(`learn.counts.${pruning ? "pruned" : "whole"}_${ordering ? "ordered" : "random"}`);
  const detail = t(move ? "learn.counts.found" : "learn.counts.leaves", {
    leaves: number(leaves),
    move,
  });
  return h(
    "div",
    { class: "count-row" },
    h("span", {}, name),
    h("b", {}, t("learn.counts.nodes", { number: number(nodes) })),
    bar([pruning ? "blue" : "orange", nodes / most]),
    h("span", { class: "muted" }, detail),
  );
};

/** @param {Lab} lab */
function counts(lab) {
  let depth = "4";
  const [board, results] = [lab.board(), stack()];
  const stepper = lab.stepper({
    lesson: "counts",
    settings: () => ({ position: lab.position, depth: Number(depth) }),
    pace: (steps) => ({ more: 1 + Math.floor(steps / 8), wait: 40 }),
    draw(/** @type {{rows: any[], points: string[]}} */ { rows, points }) {
      const best = rows.find(({ move }) => move)?.move;
      board.set({
        marks: points.map((point) => ({
          point,
          shape: point === best ? "ring" : "dot",
          tone: "good",
        })),
      });
      const most = Math.max(100, ...rows.map(({ nodes }) => nodes));
      results.replaceChildren(...rows.map((row) => countRow(row, most)));
    },
  });
  const depths = segmented(
    "learn.depth",
    [2, 3, 4, 5].map((value) => [String(value), "learn.number", { number: value }]),
    depth,
    (value) => {
      depth = value;
      stepper.reset();
    },
  );
  const figures = panes(board.element, stack(depths, results));
  return exhibit("learn.counts", stepper.element, figures, lab.positionTools());
}
