// A line chart.

import { label, picture, svg } from "./svg.js";

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {number[]} ticks rising; the first and the last are its ends
 * @property {boolean} [log]
 * @property {(tick: number) => string} [format]
 */
/** @typedef {{tone: string, points: [number, number][]}} Series */

const [WIDTH, HEIGHT] = [360, 250];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 342, 26, 210];

/** @type {(axis: Axis, from: number, to: number) => (value: number) => number} */
const scale = ({ ticks, log }, from, to) => {
  const bend = log ? Math.log : Number;
  const [low, high] = [bend(ticks[0]), bend(ticks[ticks.length - 1])];
  return (value) =>
    from + (to - from) * Math.min(Math.max((bend(value) - low) / (high - low), 0), 1);
};

/**
 * Round ticks from 0 that reach at least this far.
 * @param {number} most
 */
export function ticksTo(most) {
  const unit = 10 ** Math.floor(Math.log10(most / 5));
  const step = unit * ([1, 2, 5].find((factor) => 5 * factor * unit >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, i) => i * step);
}

/**
 * @param {Axis} across
 * @param {Axis} up
 * @param {Series[]} series
 */
export function plot(across, up, series) {
  const [x, y] = [scale(across, LEFT, RIGHT), scale(up, BOTTOM, TOP)];
  const rules = up.ticks.map((tick) => `M${LEFT} ${y(tick)}H${RIGHT}`).join("");
  const lines = series.map(({ tone, points }) => {
    const corners = points.map(([a, b]) => `${x(a).toFixed(1)},${y(b).toFixed(1)}`);
    return svg("polyline", { class: `series ${tone}`, points: corners.join(" ") });
  });
  return picture(WIDTH, HEIGHT, `${up.title} / ${across.title}`, [
    svg("path", { class: "rule", d: rules }),
    ...across.ticks.map((tick) =>
      label(x(tick), BOTTOM + 13, (across.format ?? String)(tick), "tick"),
    ),
    ...up.ticks.map((tick) => label(LEFT - 7, y(tick), (up.format ?? String)(tick), "tick end")),
    label((LEFT + RIGHT) / 2, HEIGHT - 9, across.title, "tick"),
    label(4, 9, up.title, "tick start"),
    ...lines,
  ]);
}
