import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { VARIANT_KEYS, type VariantKey } from "../../engine";
import type { StatsScope } from "../../game/statistics";
import { gameName } from "../../language/games";
import type { SavedGame } from "../../sync/library";
import { RadioGroup } from "../../ui/controls";
import "./filters.css";

/** This many variants, from the start of `VARIANT_KEYS`, are listed even if never played. */
const ALWAYS_LISTED = 3;

/** Yukon, Russian and Double Yukon, and any other variant in which the player has made a move. */
export const listedVariants = (games: readonly SavedGame[]): VariantKey[] =>
  VARIANT_KEYS.filter(
    (key, index) =>
      index < ALWAYS_LISTED ||
      games.some(({ variant, summary }) => variant === key && summary.played),
  );

const shortName = (key: VariantKey): string =>
  key === "double"
    ? t({ message: "Double", comment: "Double Yukon, in a quarter of a phone’s width." })
    : gameName(key);

export interface GameFilter<T> {
  readonly variant: StatsScope["variant"];
  readonly tab: T;
}

interface Props<T> {
  /** All the player's games, which decide the variants on offer. */
  readonly games: readonly SavedGame[];
  readonly legend: string;
  readonly tabs: readonly (readonly [value: T, label: string])[];
  readonly value: GameFilter<T>;
  readonly onChange: (filter: GameFilter<T>) => void;
}

/** The filter of Statistics and of History: a choice of variant, and a row of tabs. */
export function Filters<T extends string>({
  games,
  legend,
  tabs,
  value,
  onChange,
}: Props<T>): JSX.Element {
  return (
    <div class="filters">
      <RadioGroup
        legend={t`Variant`}
        hideLegend
        options={[
          ["all", t({ message: "All", context: "variants" })],
          ...listedVariants(games).map((key) => [key, shortName(key)] as const),
        ]}
        value={value.variant}
        onChange={(variant) => onChange({ ...value, variant })}
      />
      <RadioGroup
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
