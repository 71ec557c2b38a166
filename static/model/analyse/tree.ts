// A record's nodes, linked up for drawing and walking. The engine makes every change: it is sent
// the part that a change concerns, and the tree copies its answer.

import type { Edited, GameRecord, NodeData } from "../../engine/requests/tree.js";

export class TreeNode {
  children: TreeNode[] = [];
  readonly point: string | null;
  /** How many stones have been played up to here. */
  readonly number: number;

  /** Makes it the last child of `parent`. */
  constructor(
    readonly parent: TreeNode | null,
    public data: NodeData,
  ) {
    this.point = data.move && data.move !== "pass" ? data.move : null;
    this.number = (parent?.number ?? 0) + (this.point ? 1 : 0);
    parent?.children.push(this);
  }

  /** The nodes from the root to this one. */
  path(): TreeNode[] {
    const nodes: TreeNode[] = [];
    for (let node: TreeNode | null = this; node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The last node of the line that goes on from here. */
  end(): TreeNode {
    let node: TreeNode = this;
    while (node.children.length) node = node.children[0];
    return node;
  }

  /** Which child to take at each step from the root: a way to find this node again. */
  route(): number[] {
    return this.path().flatMap((node) => (node.parent ? [node.parent.children.indexOf(node)] : []));
  }
}

export class Tree {
  readonly header: Omit<GameRecord, "nodes">;
  readonly root: TreeNode;

  constructor({ nodes, ...header }: GameRecord) {
    const linked: TreeNode[] = [];
    for (const data of nodes) linked.push(new TreeNode(linked[data.parent ?? -1] ?? null, data));
    this.header = header;
    this.root = linked[0];
  }

  /** The node at the end of a route, or as far along it as the tree goes. */
  follow(route: number[]): TreeNode {
    let node = this.root;
    for (const choice of route) {
      if (!node.children[choice]) break;
      node = node.children[choice];
    }
    return node;
  }

  holds = (node: TreeNode) => this.follow(node.route()) === node;

  /** The tree as a record, with the node that each of its entries stands for. */
  flatten(childrenOf = (node: TreeNode) => node.children): {
    record: GameRecord;
    nodes: TreeNode[];
  } {
    const [nodes, entries]: [TreeNode[], NodeData[]] = [[], []];
    const stack: [TreeNode, number | null][] = [[this.root, null]];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const [node, parent] = next;
      for (const child of childrenOf(node).toReversed()) stack.push([child, nodes.length]);
      nodes.push(node);
      entries.push({ ...node.data, parent });
    }
    return { record: { ...this.header, nodes: entries }, nodes };
  }

  /**
   * The line to `node` as a record, and its index there. The next move comes too, because after a
   * set-up it may be what says whose turn it is. `forks` bring all their children.
   */
  excerpt(node: TreeNode, forks = new Set<TreeNode>()) {
    const path = node.path();
    const onward = new Map(path.map((each, i) => [each, path[i + 1] ?? each.children[0]]));
    const { record, nodes } = this.flatten((each) =>
      forks.has(each) ? each.children : [onward.get(each) ?? []].flat(),
    );
    /** Copy the engine's version of this excerpt, and return the node that it names. */
    const adopt = (edited: Edited): TreeNode => {
      for (const fork of forks) fork.children = [];
      const linked: TreeNode[] = [];
      for (const [i, data] of edited.record.nodes.entries()) {
        const [known, parent] = [nodes[edited.origins[i] ?? -1], linked[data.parent ?? -1]];
        if (known) known.data = { ...known.data, properties: data.properties };
        if (known && forks.has(parent)) parent.children.push(known);
        linked.push(known ?? new TreeNode(parent, data));
      }
      return linked[edited.node];
    };
    return { params: { record, node: nodes.indexOf(node) }, adopt };
  }
}

/** The players, or the game's name, if the record has them. */
export function titleOf(record: GameRecord): string {
  const { PB = [], PW = [], GN = [] } = record.nodes[0].properties ?? {};
  const players = [PB[0], PW[0]].filter((name) => name?.trim()).join(" – ");
  return (players || GN[0] || "").trim().slice(0, 120);
}
