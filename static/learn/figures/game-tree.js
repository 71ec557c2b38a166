// A small game tree whose leaves can be edited, as a minimax search walks it.

import { t } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { classes, label, picture, svg } from "./svg.js";

/** @typedef {number | any[]} Tree */

const WIDTH = 480;
const [TOP, LEVEL, RADIUS] = [34, 92, 20];

/** Inner nodes are lettered level by level. @type {(key: string, branching: number) => string} */
export const nodeLetter = (key, branching) =>
  String.fromCharCode(65 + [...key].reduce((index, turn) => index * branching + +turn + 1, 0));

/** @type {(tree: Tree, key?: string) => [string, Tree][]} Every node with its path. */
export const nodesOf = (tree, key = "") => [
  [key, tree],
  ...(Array.isArray(tree) ? tree.flatMap((child, i) => nodesOf(child, key + i)) : []),
];

export class GameTree {
  /** @type {number[] | undefined} Set once the student has changed a leaf. */
  leaves;
  #picture = h("div");
  #inputs = h("div", { class: "leaves" });
  element = h("div", { class: "game-tree" }, this.#picture, this.#inputs);
  #onEdit;

  /** @param {(valid: boolean) => void} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
  }

  /**
   * @param {any} state
   * @param {(key: string) => string} note what to write beside an inner node
   */
  draw(state, note) {
    const nodes = nodesOf(state.tree);
    const leaves = nodes.filter(([, node]) => !Array.isArray(node));
    const depth = leaves[0][0].length;
    /** @type {(key: string) => [number, number]} */
    const place = (key) => {
      const below = leaves.flatMap(([path], i) => (path.startsWith(key) ? [i + 0.5] : []));
      const middle = (below[0] + below[below.length - 1]) / 2;
      return [
        (middle * WIDTH) / leaves.length,
        TOP + key.length * LEVEL - (key.length === depth ? 20 : 0),
      ];
    };
    /** @param {string} key */
    const look = (key) =>
      classes(
        state.seen[key] && "seen",
        !state.seen[key] && state.seen[key.slice(0, -1)]?.cut && "pruned",
        state.at?.startsWith(key) && "active",
        state.at === key && "current",
        state.line?.startsWith(key) && "best",
        state.greedy?.startsWith(key) && "greedy",
      );
    const edges = nodes.slice(1).flatMap(([key]) => {
      const [[x1, y1], [x2, y2]] = [place(key.slice(0, -1)), place(key)];
      const line = { x1, y1, x2, y2 };
      const trail = look(key).includes("greedy") ? [svg("line", { ...line, class: "trail" })] : [];
      const cut = look(key).includes("pruned")
        ? [label((x1 + 2 * x2) / 3, (y1 + 2 * y2) / 3, "✕", "cut")]
        : [];
      return [...trail, svg("line", { ...line, class: `edge ${look(key)}` }), ...cut];
    });
    const inner = nodes.filter(([key]) => key.length < depth);
    const shapes = inner.map(([key]) => {
      const [x, y] = place(key);
      const minimises = key.length % 2;
      const box = { x: x - RADIUS, y: y - RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };
      return svg(
        "g",
        { class: `node ${minimises ? "min" : "max"} ${look(key)}` },
        svg("rect", { ...box, rx: minimises ? RADIUS : 6 }),
        label(x, y, String(state.seen[key]?.value ?? ""), "value"),
        label(x - RADIUS - 6, y, nodeLetter(key, state.tree.length), "letter end"),
        label(x + RADIUS + 5, y, note(key), "note start"),
      );
    });
    const height = TOP + depth * LEVEL - 20;
    this.#picture.replaceChildren(picture(WIDTH, height, t("learn.tree"), [...edges, ...shapes]));
    this.#drawLeaves(leaves, look);
  }

  /** @type {(leaves: [string, Tree][], look: (key: string) => string) => void} */
  #drawLeaves = (leaves, look) => {
    leaves.forEach(([key, value], i) => {
      const input = /** @type {HTMLInputElement} */ (this.#inputs.children[i] ?? this.#addInput());
      input.className = look(key);
      input.ariaLabel = t("learn.leaf", { number: i + 1 });
      input.defaultValue = String(value);
      if (input !== document.activeElement) input.value = String(value);
    });
  };

  #addInput() {
    const input = h("input", { type: "text", inputmode: "numeric", maxlength: 3 });
    input.addEventListener("focus", () => input.select());
    input.addEventListener("change", () => {
      const typed = input.value.normalize("NFKC").trim();
      const valid = /^-?\d{1,2}$/.test(typed);
      input.value = valid ? typed : input.defaultValue;
      this.leaves = [...this.#inputs.querySelectorAll("input")].map(({ value }) => Number(value));
      this.#onEdit(valid);
    });
    return this.#inputs.appendChild(input);
  }
}
