// Buttons and fields.

import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { t } from "../i18n/text.ts";
import type { Colour } from "../model/types.ts";
import { Icon, type IconName } from "./icon.tsx";

export type Option<Value> = readonly [value: Value, label: string];

export const classes = (...names: unknown[]): string => names.filter(Boolean).join(" ");

export type ButtonProps = Omit<ComponentProps<"button">, "icon" | "label" | "onClick"> & {
  label: string;
  onClick?: (event: MouseEvent) => unknown;
  icon?: IconName;
  iconOnly?: boolean;
  primary?: boolean;
  quiet?: boolean;
  pressed?: boolean;
  /** Like `disabled`, but the keyboard's focus stays on the button. */
  inactive?: boolean;
};

export function Button(props: ButtonProps) {
  const { label, icon, iconOnly, primary, quiet, pressed, inactive, onClick, ...rest } = props;
  const look = [primary && "primary", quiet && "quiet", iconOnly && "icon-only", rest.class];
  return (
    <button
      type="button"
      aria-label={iconOnly ? label : undefined}
      title={iconOnly ? label : undefined}
      aria-pressed={pressed}
      aria-disabled={inactive}
      {...(rest as ComponentProps<"button">)}
      class={classes("button", ...look)}
      onClick={inactive ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {!iconOnly && <span>{label}</span>}
    </button>
  );
}

type ToggleProps = {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => unknown;
  id?: string;
  disabled?: boolean;
};

/** A checkbox that looks like a chip. */
export const Toggle = ({ label, checked, onChange, ...rest }: ToggleProps) => (
  <label class="chip">
    <input
      type="checkbox"
      {...rest}
      checked={checked}
      onChange={({ currentTarget: box }) => {
        const wanted = box.checked;
        // The box shows the model, which may ask first, or refuse.
        box.checked = checked;
        onChange(wanted);
      }}
    />
    <span>{label}</span>
  </label>
);

type ChoiceProps<Value> = {
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => unknown;
  id?: string;
  class?: string;
  disabled?: boolean;
};

/** Put it in a `Field`, or give it a `label` for screen readers. */
export function Select<Value extends string | number>(
  props: ChoiceProps<Value> & { label?: string },
) {
  const { options, value, onChange, label, ...rest } = props;
  return (
    <select
      {...rest}
      aria-label={label}
      value={String(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([each, words]) => (
        <option key={each} value={String(each)}>
          {words}
        </option>
      ))}
    </select>
  );
}

/** Radio buttons side by side. */
export function Segmented<Value extends string | number>(
  props: ChoiceProps<Value> & { label: string },
) {
  const { options, value, onChange, label, ...rest } = props;
  const name = useId();
  return (
    <fieldset {...rest} class={classes("field", rest.class)}>
      <legend>{label}</legend>
      <div class="segmented">
        {options.map(([each, words]) => (
          <label key={each}>
            <input
              type="radio"
              name={name}
              value={each}
              checked={each === value}
              onChange={() => onChange(each)}
            />
            <span>{words}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A control with its label. */
export const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

type FoldProps = {
  label: ComponentChildren;
  id?: string;
  open?: boolean;
  onToggle?: () => unknown;
  children: ComponentChildren;
};

/** Whatever is one tap away. */
export const Fold = ({ label, children, ...rest }: FoldProps) => (
  <details class="fold" {...rest}>
    <summary>
      {label}
      <Icon name="unfold" />
    </summary>
    <div class="stack">{children}</div>
  </details>
);

export const StoneIcon = ({ colour }: { colour: Colour }) => (
  <i class={`stone-icon ${colour}`} role="img" aria-label={t(`colour.${colour}`)} />
);
