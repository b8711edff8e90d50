import type { JSX } from "preact";
import type { Scope } from "../../game/count";
import { Choice } from "../../ui/controls";
import "./filters.css";

const VARIANT_OPTIONS = [
  ["all", "All"],
  ["yukon", "Yukon"],
  ["russian", "Russian"],
  ["double", "Double"],
] as const;

export interface Filter<T> {
  readonly variant: Scope["variant"];
  readonly tab: T;
}

interface Props<T> {
  readonly legend: string;
  readonly tabs: readonly (readonly [value: T, label: string])[];
  readonly value: Filter<T>;
  readonly onChange: (filter: Filter<T>) => void;
}

/** Narrows a list of games by variant, and by one more choice. */
export function Filters<T extends string>({
  legend,
  tabs,
  value,
  onChange,
}: Props<T>): JSX.Element {
  return (
    <div class="filters">
      <Choice
        legend="Variant"
        hideLegend
        options={VARIANT_OPTIONS}
        value={value.variant}
        onChange={(variant) => onChange({ ...value, variant })}
      />
      <Choice
        legend={legend}
        hideLegend
        look="tabs"
        options={tabs}
        value={value.tab}
        onChange={(tab) => onChange({ ...value, tab })}
      />
    </div>
  );
}
