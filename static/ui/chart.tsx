// The page's one chart: lines over two axes. With `slider` it also picks a whole number along x.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./controls.tsx";

export type Axis = {
  /** Rising. The first and the last are the axis's ends. */
  ticks: number[];
  title?: string;
  log?: boolean;
  format?: (tick: number) => string;
  /** No numbers are written along it, and it takes no room. */
  bare?: boolean;
};

export type Series = {
  points: (readonly [x: number, y: number])[];
  class?: string;
  /** Black below the line and white above it, for Black's win rate. */
  split?: boolean;
};

export type ChartProps = {
  label: string;
  x: Axis;
  y: Axis;
  series: Series[];
  dots?: { x: number; y: number; class?: string; radius?: number }[];
  /** In pixels. The width is that of its parent. */
  height?: number;
  slider?: { value: number; text: string; onChoose: (value: number) => unknown };
  id?: string;
  class?: string;
};

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};
const [MARGIN, LINE, LETTER] = [7, 17, 7.5];

/** Round ticks from 0 that reach at least this far. */
export function ticksTo(most: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(most / 5));
  const step = unit * ([1, 2, 5].find((factor) => 5 * factor * unit >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, i) => i * step);
}

const ends = ({ ticks }: Axis) => [ticks[0], ticks[ticks.length - 1]];
const written = (axis: Axis) =>
  axis.bare ? [] : axis.ticks.map((tick) => (axis.format ?? String)(tick));

function scale(axis: Axis, from: number, to: number): (value: number) => number {
  const bend = axis.log ? Math.log : Number;
  const [low, high] = ends(axis).map((end) => bend(end));
  return (value) => {
    const share = Math.min(Math.max((bend(value) - low) / (high - low || 1), 0), 1);
    return Math.round((from + (to - from) * share) * 10) / 10;
  };
}

export function Chart(props: ChartProps) {
  const { label, x: across, y: up, series, dots = [], height = 160, slider } = props;
  // Drawn at its real size, so that its text is never scaled down.
  const element = useRef<HTMLDivElement>(null);
  const measured = useSignal(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) measured.value = contentRect.width;
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const width = measured.value;
  const [below, beside] = [written(across), written(up)];
  const left = MARGIN + LETTER * Math.max(0, ...beside.map((text) => text.length));
  const right = width - Math.max(MARGIN, (LETTER * (below.at(-1)?.length ?? 0)) / 2);
  const top = MARGIN + (up.title ? LINE : 0);
  const bottom = height - MARGIN - (below.length ? LINE : 0) - (across.title ? LINE : 0);
  const [x, y] = [scale(across, left, right), scale(up, bottom, top)];
  const [first, last] = ends(across);

  const choose = (value: number) =>
    slider?.onChoose(Math.max(first, Math.min(last, Math.round(value))));
  const point = ({ buttons, clientX }: PointerEvent) => {
    const at = clientX - (element.current?.getBoundingClientRect().left ?? 0);
    if (buttons === 1) choose(first + ((at - left) / (right - left)) * (last - first));
  };
  const asSlider = slider && {
    role: "slider" as const,
    tabIndex: 0,
    "aria-valuemin": first,
    "aria-valuemax": last,
    "aria-valuenow": slider.value,
    "aria-valuetext": slider.text,
    onPointerDown: point,
    onPointerMove: point,
    onKeyDown: (event: KeyboardEvent) => {
      if (!(event.key in STEPS) || event.altKey) return;
      event.preventDefault();
      choose(slider.value + STEPS[event.key]);
    },
  };

  const lines = series.map(({ points, split, class: look }) => {
    const curve = points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ");
    if (!split || !points.length)
      return <polyline class={classes("series", look)} points={curve} />;
    const area = (edge: number) =>
      `${x(points[0][0])},${edge} ${curve} ${x(points[points.length - 1][0])},${edge}`;
    return (
      <g class={look}>
        <polygon class="chart-white" points={area(top - MARGIN)} />
        <polygon class="chart-black" points={area(bottom + MARGIN)} />
      </g>
    );
  });
  const rules = up.bare ? up.ticks.slice(1, -1) : up.ticks;
  return (
    <div
      ref={element}
      id={props.id}
      class={classes("chart", props.class)}
      role="img"
      aria-label={label}
      {...asSlider}
    >
      <svg height={height} aria-hidden="true">
        {lines}
        <path class="chart-rule" d={rules.map((tick) => `M${left} ${y(tick)}H${right}`).join("")} />
        {below.map((text, i) => (
          <text x={x(across.ticks[i])} y={bottom + LINE} text-anchor="middle">
            {text}
          </text>
        ))}
        {beside.map((text, i) => (
          <text x={left - 5} y={y(up.ticks[i]) + 4} text-anchor="end">
            {text}
          </text>
        ))}
        {across.title && (
          <text x={(left + right) / 2} y={height - 5} text-anchor="middle">
            {across.title}
          </text>
        )}
        {up.title && <text y={12}>{up.title}</text>}
        {slider && <path class="chart-cursor" d={`M${x(slider.value)} 0V${height}`} />}
        {dots.map((dot) => (
          <circle class={dot.class} cx={x(dot.x)} cy={y(dot.y)} r={dot.radius ?? 3.5} />
        ))}
      </svg>
    </div>
  );
}
