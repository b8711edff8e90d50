import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { VARIANT_KEYS, VARIANTS, type Variant, type VariantKey } from "../../engine";
import { gameName } from "../../language/games";

interface Props {
  readonly variant: Variant;
  readonly onChange: (variant: Variant) => void;
}

export const GameSelect = ({ variant, onChange }: Props): JSX.Element => (
  <select
    class="input"
    aria-label={t`Game`}
    value={variant.key}
    onChange={({ currentTarget }) => onChange(VARIANTS[currentTarget.value as VariantKey])}
  >
    {VARIANT_KEYS.map((key) => (
      <option key={key} value={key}>
        {gameName(key)}
      </option>
    ))}
  </select>
);
