// The most visited part of a UCT tree. A node has the colour of the stone that led to it, and
// carries its own count of wins and visits.

import type { JSX } from "preact";
import type { TreeNode } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { compact } from "../../../model/format.ts";
import { classes } from "../../../ui/controls.tsx";

const [WIDTH, HEIGHT, MARGIN] = [300, 300, 22];
const RADIUS = 14;
// Labelled nodes need more room than dots.
const LABELLED_WIDTH = 4;
const MOST_LABELLED = 7;

const depthOf = (node: TreeNode): number =>
  Math.max(0, ...node.children.map((child) => 1 + depthOf(child)));
const tipsOf = (node: TreeNode): number =>
  node.children.reduce((sum, child) => sum + tipsOf(child), 0) || 1;

export function SearchTree({ root }: { root: TreeNode }) {
  // While the tree is small, every node has room for its words.
  const isLabelled = (node: TreeNode, depth: number) =>
    depth <= 1 || node.active || tipsOf(root) <= MOST_LABELLED;
  const widthOf = (node: TreeNode, depth: number): number =>
    Math.max(
      isLabelled(node, depth) ? LABELLED_WIDTH : 1,
      node.children.reduce((sum, child) => sum + widthOf(child, depth + 1), 0),
    );
  const unit = (WIDTH - 8) / widthOf(root, 0);
  const level = (HEIGHT - 3 * MARGIN) / Math.max(3, depthOf(root));
  const [edges, stones]: JSX.Element[][] = [[], []];

  const draw = (node: TreeNode, depth: number, x: number) => {
    const y = MARGIN + depth * level;
    const widths = node.children.map((child) => unit * widthOf(child, depth + 1));
    let left = x - widths.reduce((sum, width) => sum + width, 0) / 2;
    node.children.forEach((child, i) => {
      const [x2, middle] = [left + widths[i] / 2, y + level / 2];
      const thickness = 1 + 6 * Math.sqrt(child.visits / Math.max(root.visits, 20));
      edges.push(
        <path
          d={`M${x} ${y}C${x} ${middle} ${x2} ${middle} ${x2} ${y + level}`}
          class={classes("branch", child.active && "active")}
          stroke-width={thickness}
        />,
      );
      draw(child, depth + 1, x2);
      left += widths[i];
    });
    const large = isLabelled(node, depth);
    stones.push(
      <g class={classes("stone", node.side, node.active && "active")}>
        <circle cx={x} cy={y} r={large ? RADIUS : Math.min(6, unit * 0.45)} />
        {large && (
          <text x={x} y={y} class="point">
            {node.move}
          </text>
        )}
        {large && <Tally node={node} x={x} y={y + RADIUS + 8} />}
      </g>,
    );
  };

  draw(root, 0, WIDTH / 2);
  return (
    <svg class="figure" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("learn.tree")}>
      {edges}
      {stones}
      {root.hidden > 0 && (
        <text x={WIDTH - 4} y={10} class="tick end">
          {t("learn.mcts.hidden", { count: root.hidden })}
        </text>
      )}
    </svg>
  );
}

/** A long count takes two lines, so that it stays under its own node. */
function Tally({ node, x, y }: { node: TreeNode; x: number; y: number }) {
  const [wins, visits] = [node.wins, node.visits].map((each) =>
    each < 1000 ? each : compact(each),
  );
  const isLong = node.move !== null && `${wins}${visits}`.length > 4;
  return (
    <text x={x} y={y} class="tally">
      {wins}
      <tspan x={isLong ? x : undefined} dy={isLong ? 12 : 0}>
        /{visits}
      </tspan>
    </text>
  );
}
