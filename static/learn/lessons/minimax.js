// Lesson 4: the best average is not the best move.

import { t } from "../../i18n/i18n.js";
import { exhibit, legend } from "../parts.js";
import { leafAt, treeWalk } from "./walk.js";

/** @import {Lab} from "../lab.js" */

/** @param {Lab} lab */
export function build(lab) {
  const { stepper, figures } = treeWalk(
    lab,
    "greed",
    (state, key) => `≈${Math.round(state.averages[key])}`,
    (state) =>
      t("learn.greed.done", {
        greedy: leafAt(state, state.greedy),
        best: leafAt(state, state.line),
      }),
  );
  const key = legend(
    ["max", "learn.walk.max"],
    ["min", "learn.walk.min"],
    ["trail", "learn.greed.greedy"],
    ["blue", "learn.greed.best"],
  );
  return [exhibit("learn.greed", ...figures, key, stepper.listing())];
}
