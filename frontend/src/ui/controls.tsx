import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface RadioGroupProps<T extends string> {
  readonly legend: string;
  readonly hideLegend?: boolean;
  /** The class that lays the options out. */
  readonly look?: string;
  readonly options: readonly (readonly [value: T, label: ComponentChildren])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** A choice of one among a few options. */
export function RadioGroup<T extends string>(props: RadioGroupProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={props.hideLegend ? "visually-hidden" : undefined}>{props.legend}</legend>
      <div class={props.look ?? "segments"}>
        {props.options.map(([value, label]) => (
          <label key={value} class={value === props.value ? "chosen" : undefined}>
            {label}
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <span class="note">{note}</span>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
