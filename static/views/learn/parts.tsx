// The pieces that the lessons' pages are made of.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Key, language, t } from "../../i18n/text.ts";
import type { Lab, Setting } from "../../model/learn/lab.ts";
import type { Colour } from "../../model/types.ts";
import { classes } from "../../ui/controls.tsx";

type Children = { children?: ComponentChildren };
type Story = Key extends infer K ? (K extends `learn.${infer Name}.idea` ? Name : never) : never;

type ExhibitProps = Children & {
  story: Story;
  /** Under the story. */
  aside?: ComponentChildren;
  /** Beside the stage where there is room. */
  code?: ComponentChildren;
  class?: string;
};

/** A few sentences beside something to operate. */
export const Exhibit = ({ story, aside, code, children, class: look }: ExhibitProps) => (
  <section class={classes("exhibit", look)}>
    <div class="story">
      <h3>{t(`learn.${story}.heading`)}</h3>
      <p>{t(`learn.${story}.idea`)}</p>
      <p>{t(`learn.${story}.detail`)}</p>
      <p class="try">
        <b>{t("learn.try")}</b>
        {t(`learn.${story}.try`)}
      </p>
      {aside}
    </div>
    {code}
    <div class="card stage">{children}</div>
  </section>
);

/** Side by side where there is room. */
export const Panes = ({ children }: Children) => <div class="panes">{children}</div>;

type CaptionProps = Children & { id?: string; failed?: boolean; busy?: boolean };

/** What the last step did. While it changes many times a second, a screen reader leaves it be. */
export const Caption = ({ children, id, failed, busy }: CaptionProps) => (
  <p id={id} class={classes("caption", failed && "failed")} aria-live={busy ? "off" : "polite"}>
    {children}
  </p>
);

export const number = (value: number, decimals = 0) =>
  value.toLocaleString(language.value, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals || 2,
  });

export const withSign = (value: number) =>
  `${value ? (value > 0 ? "+" : "−") : ""}${number(Math.abs(value))}`;

export const sideName = (colour: Colour) => t(`colour.${colour}`);

/** What a student's code can use. */
export const Reference = ({ entries }: { entries: [code: string, meaning: string][] }) => (
  <dl class="reference">
    {entries.map(([code, meaning]) => (
      <>
        <dt>{code}</dt>
        <dd>{meaning}</dd>
      </>
    ))}
  </dl>
);

/** Figures in large type under their names. */
export const Readout = ({ items }: { items: [label: string, value: string][] }) => (
  <dl class="readout">
    {items.map(([label, value]) => (
      <div>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

type TableProps = { heads: string[]; rows: ComponentChildren[][]; marked?: number };

export const Table = ({ heads, rows, marked }: TableProps) => (
  <table>
    <thead>
      <tr>
        {heads.map((label) => (
          <th scope="col">{label}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((cells, i) => (
        <tr class={classes(i === marked && "marked")}>
          {cells.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** Each part is a share of the whole width. */
export const Bar = ({ parts }: { parts: [tone: string, share: number][] }) => (
  <span class="bar">
    {parts.map(([tone, share]) => (
      <i class={tone} style={{ flexBasis: `${100 * share}%` }} />
    ))}
  </span>
);

export const Legend = ({ items }: { items: [tone: string, meaning: string][] }) => (
  <div class="key">
    {items.map(([tone, meaning]) => (
      <span>
        <i class={tone} />
        {meaning}
      </span>
    ))}
  </div>
);

/** The constant that weighs the bonus. */
export const exploration = (lab: Lab, usual = 1.41) =>
  lab.setting("c", usual, (text) => (/^\d(\.\d+)?$/.test(text) ? Number(text) : undefined));

export const ExplorationSlider = ({ c }: { c: Setting<number> }) => (
  <label class="slider">
    <span>{t("learn.exploration")}</span>
    <input
      type="range"
      min={0}
      max={3}
      step={0.01}
      value={c.value}
      onInput={(event) => c.set(event.currentTarget.valueAsNumber)}
    />
    <b>{number(c.value, 2)}</b>
  </label>
);

type TypedProps = {
  value: number;
  /** Whether it was accepted. If not, the value comes back. */
  take: (text: string) => boolean;
  id?: string;
  class?: string;
  label?: string;
};

/** What is being typed stays as it is while the lesson around it is drawn again. */
export function TypedNumber({ value, take, label, ...rest }: TypedProps) {
  const input = useRef<HTMLInputElement>(null);
  const show = () => {
    if (input.current) input.current.value = String(value);
  };
  useLayoutEffect(show, [value]);
  return (
    <input
      {...rest}
      ref={input}
      type="text"
      inputMode="numeric"
      aria-label={label}
      onFocus={(event) => event.currentTarget.select()}
      onChange={(event) => take(event.currentTarget.value) || show()}
    />
  );
}
