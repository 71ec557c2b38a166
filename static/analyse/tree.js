// A record's nodes, linked up for walking and editing. It knows no rules.

/** @import {Colour} from "../ui/types.js" */
/** @import {GameRecord, NodeData} from "./types.js" */

export class TreeNode {
  /** @type {TreeNode[]} */
  children = [];
  /** How many stones have been played up to here. */
  number = 0;

  /**
   * Make a node, as the last child of `parent`.
   * @param {TreeNode | null} parent
   * @param {NodeData} data
   */
  constructor(parent, data) {
    this.parent = parent;
    this.data = data;
    this.point = data.move && data.move !== "pass" ? data.move : null;
    this.setsUp = Boolean(data.black || data.white || data.empty);
    this.number = (parent?.number ?? 0) + (this.point ? 1 : 0);
    parent?.children.push(this);
  }

  /** The nodes from the root to this one. */
  path() {
    /** @type {TreeNode[]} */
    const nodes = [];
    for (let node = /** @type {TreeNode | null} */ (this); node; node = node.parent)
      nodes.push(node);
    return nodes.reverse();
  }

  /** The last node of the line that goes on from here. */
  end() {
    let node = /** @type {TreeNode} */ (this);
    while (node.children.length) node = node.children[0];
    return node;
  }

  /** Which child to take at each step from the root: a way to find this node again. */
  route() {
    return this.path().flatMap((node) => (node.parent ? [node.parent.children.indexOf(node)] : []));
  }

  /**
   * The child with this move, added if it is new.
   * @param {string} move
   * @param {Colour} colour
   */
  child(move, colour) {
    const plays = (/** @type {TreeNode} */ node) =>
      node.point === move && node.data.colour === colour;
    return (
      this.children.find((node) => plays(node) && !node.setsUp) ??
      new TreeNode(this, { move, colour })
    );
  }

  /** Make the line through this node the main line. */
  promote() {
    for (const node of this.path()) {
      node.remove();
      node.parent?.children.unshift(node);
    }
  }

  /** Take this node, and all that follows it, out of the tree. Returns a way to put it back. */
  remove() {
    const siblings = this.parent?.children ?? [this];
    const place = siblings.indexOf(this);
    siblings.splice(place, 1);
    return () => siblings.splice(place, 0, this);
  }
}

export class Tree {
  /** @param {GameRecord} record */
  constructor({ nodes, ...header }) {
    this.header = header;
    /** @type {TreeNode[]} */
    const linked = [];
    for (const data of nodes) linked.push(new TreeNode(linked[data.parent ?? -1] ?? null, data));
    this.root = linked[0];
  }

  /**
   * The node at the end of a route, or as far along it as the tree goes.
   * @param {number[]} route
   */
  follow(route) {
    let node = this.root;
    for (const choice of route) {
      if (!node.children[choice]) break;
      node = node.children[choice];
    }
    return node;
  }

  /** @returns {GameRecord} */
  toRecord() {
    const nodes = [];
    /** @type {[TreeNode, number | null][]} */
    const stack = [[this.root, null]];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const [{ data, children }, parent] = next;
      for (const child of children.toReversed()) stack.push([child, nodes.length]);
      nodes.push({ ...data, parent });
    }
    return { ...this.header, nodes };
  }

  /**
   * One line as a record, and the index of `node` in it: all the engine needs to find a position.
   * The next move comes too, because after a set-up it may be what says whose turn it is.
   * @param {TreeNode} node
   */
  lineTo(node) {
    const path = node.path();
    const nodes = [...path, ...node.children.slice(0, 1)].map(({ data }, i) => ({
      ...data,
      parent: i ? i - 1 : null,
    }));
    return { record: { ...this.header, nodes }, node: path.length - 1 };
  }
}

/**
 * The players, or the game's name, if the record has them.
 * @param {GameRecord} record
 */
export function titleOf(record) {
  const { PB = [], PW = [], GN = [] } = record.nodes[0].properties ?? {};
  return ([PB[0], PW[0]].filter((name) => name?.trim()).join(" – ") || GN[0] || "").slice(0, 120);
}
