// A small game tree. Squares choose the highest value below them, and circles the lowest.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n/text.ts";
import { levelsOf, nodeLetter } from "../../../model/learn/trees.ts";

const [TOP, LEVEL, RADIUS] = [36, 84, 17];

type Props = {
  widths: number[];
  /** The classes of a node and of the edge above it. */
  look: (key: string) => string;
  value?: (key: string) => string | number;
  /** Written above an inner node. */
  note?: (key: string) => string;
  leaf: (index: number, key: string) => ComponentChildren;
};

export const windowText = ([alpha, beta]: (number | null)[]) =>
  `[${alpha ?? "−∞"}, ${beta ?? "∞"}]`;

/** Only its places across are shares of the width, so that its text is never scaled down. */
export function GameTree({ widths, look, value, note, leaf }: Props) {
  const levels = levelsOf(widths);
  const [leaves, height] = [levels[widths.length], TOP + widths.length * LEVEL - RADIUS];
  const x = (key: string) => {
    const level = levels[key.length];
    return `${(100 * (level.indexOf(key) + 0.5)) / level.length}%`;
  };
  const y = (key: string) => Math.min(TOP + key.length * LEVEL, height);
  const edges = levels
    .flat()
    .slice(1)
    .map((key) => {
      const parent = key.slice(0, -1);
      const line = { x1: x(parent), y1: y(parent), x2: x(key), y2: y(key) };
      return (
        <>
          {look(key).includes("greedy") && <line {...line} class="trail" />}
          <line {...line} class={`edge ${look(key)}`} />
          {look(key).includes("pruned") && (
            <text x={x(key)} y={y(key) - (key.length < widths.length ? 30 : 10)} class="cut">
              ✕
            </text>
          )}
        </>
      );
    });
  const nodes = levels
    .slice(0, -1)
    .flat()
    .map((key) => (
      <svg x={x(key)} y={y(key)} class={`node ${look(key)}`} aria-hidden="true">
        <rect
          x={-RADIUS}
          y={-RADIUS}
          width={2 * RADIUS}
          height={2 * RADIUS}
          rx={key.length % 2 ? RADIUS : 5}
        />
        <text class="value">{value?.(key)}</text>
        <text x={-RADIUS - 4} class="letter end">
          {nodeLetter(key, widths)}
        </text>
        <text y={-RADIUS - 10} class="note">
          {note?.(key)}
        </text>
      </svg>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide tree scrolls, by keyboard too
    <div class="game-tree" tabIndex={0} style={{ "--leaves": String(leaves.length) }}>
      <div>
        <svg class="figure" height={height} role="img" aria-label={t("learn.tree")}>
          {edges}
          {nodes}
        </svg>
        <div class="leaves">{leaves.map((key, i) => leaf(i, key))}</div>
      </div>
    </div>
  );
}
