import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { VARIANT_KEYS, type VariantKey } from "../../engine";
import type { StatsScope } from "../../game/statistics";
import { gameName } from "../../language/games";
import type { SavedGame } from "../../sync/library";
import "./filters.css";

/** This many variants, from the start of `VARIANT_KEYS`, are listed even if never played. */
const ALWAYS_LISTED = 3;

/** Yukon, Russian and Double Yukon, and any other variant in which the player has made a move. */
export function listedVariants(games: readonly SavedGame[]): VariantKey[] {
  const listed = new Set(VARIANT_KEYS.slice(0, ALWAYS_LISTED));
  for (const { variant, summary } of games) if (summary.played) listed.add(variant);
  return VARIANT_KEYS.filter((key) => listed.has(key));
}

export interface GameFilter<T> {
  readonly variant: StatsScope["variant"];
  /** A kind of deal in Statistics, and a result in History. */
  readonly category: T;
}

type FilterOptions<T> = readonly (readonly [value: T, label: string])[];

interface Props<T> {
  readonly variants: readonly VariantKey[];
  readonly categoryLabel: string;
  readonly categories: FilterOptions<T>;
  readonly value: GameFilter<T>;
  readonly onChange: (filter: GameFilter<T>) => void;
}

/** The filter of Statistics and of History: two drop-down lists, side by side. */
export function Filters<T extends string>(props: Props<T>): JSX.Element {
  const { value, onChange } = props;
  return (
    <div class="filters">
      <FilterSelect<StatsScope["variant"]>
        label={t({
          message: "Kind of game",
          comment: "Labels a list of Yukon, Russian, Alaska and the others.",
        })}
        options={[
          [
            "all",
            t({ message: "All games", context: "variants", comment: "Half a phone’s width." }),
          ],
          ...props.variants.map((key) => [key, gameName(key)] as const),
        ]}
        value={value.variant}
        onChange={(variant) => onChange({ ...value, variant })}
      />
      <FilterSelect
        label={props.categoryLabel}
        options={props.categories}
        value={value.category}
        onChange={(category) => onChange({ ...value, category })}
      />
    </div>
  );
}

interface SelectProps<T> {
  readonly label: string;
  readonly options: FilterOptions<T>;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

function FilterSelect<T extends string>(props: SelectProps<T>): JSX.Element {
  return (
    <select
      class="input"
      aria-label={props.label}
      value={props.value}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value as T)}
    >
      {props.options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
