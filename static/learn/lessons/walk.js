// What lessons 4 and 5 share: a search of a drawn tree, told step by step.

import { t } from "../../i18n/i18n.js";
import { GameTree, nodeLetter, nodesOf } from "../figures/game-tree.js";
import { caption } from "../parts.js";
import { steadily } from "../stepper.js";

/** @import {Lab} from "../lab.js" */

/** @type {(state: any, key: string) => number} The value of a leaf. */
export const leafAt = (state, key) => [...key].reduce((node, turn) => node[turn], state.tree);

/** @param {any} state */
function narrate({ kind, at, seen, tree }) {
  if (kind === "ready") return t("learn.walk.ready");
  const { value, window } = seen[at];
  const node = nodeLetter(at, tree.length);
  const side = at.length % 2 ? "min" : "max";
  const key =
    kind === "enter" || kind === "update" ? `learn.walk.${kind}_${side}` : `learn.walk.${kind}`;
  return t(key, { node, value, alpha: window[0], beta: window[1] });
}

/**
 * @param {Lab} lab
 * @param {string} lesson
 * @param {(state: any, key: string) => string} note beside an inner node
 * @param {(state: any) => string} conclusion
 */
export function treeWalk(lab, lesson, note, conclusion) {
  const story = caption();
  const tree = new GameTree((valid) =>
    valid ? stepper.reset() : lab.app.notify("learn.bad_leaf"),
  );
  const stepper = lab.stepper({
    lesson,
    settings: () => ({ leaves: tree.leaves }),
    pace: steadily(),
    count(state) {
      const all = nodesOf(state.tree).filter(([, node]) => !Array.isArray(node)).length;
      return t("learn.walk.read", { read: state.read, all });
    },
    draw(state) {
      tree.draw(state, (key) => note(state, key));
      story.textContent = state.kind === "done" ? conclusion(state) : narrate(state);
    },
  });
  return { stepper, figures: [stepper.element, story, tree.element] };
}
