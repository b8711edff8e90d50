import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { VARIANT_KEYS, VARIANTS, type Variant } from "../../engine";
import { newGameChoices } from "../../game/settings";
import { gameBlurb, gameTitle } from "../../language/games";
import { buildsBySuit } from "../../language/rules";
import { RadioGroup } from "../../ui/controls";

/** Lists the variants that have a daily. "More games" shows the rest. */
export function VariantPicker(): JSX.Element {
  const { variant } = newGameChoices.value;
  const [showsAll, setShowsAll] = useState(!VARIANTS[variant].hasDaily);
  const shown = VARIANT_KEYS.filter((key) => showsAll || key === variant || VARIANTS[key].hasDaily);
  return (
    <div class="stack tight">
      <RadioGroup
        legend={t`Game`}
        hideLegend
        look="variants"
        options={shown.map((key) => [key, <VariantLabel key={key} variant={VARIANTS[key]} />])}
        value={variant}
        onChange={(chosen) => newGameChoices.update({ variant: chosen })}
      />
      <button
        type="button"
        class="button quiet"
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >
        {showsAll ? t`Fewer games` : t`More games`}
      </button>
    </div>
  );
}

/**
 * The variant's name and a short description. A variant with a daily also gets a picture of three
 * cards, which shows whether it builds by suit.
 */
function VariantLabel({ variant }: { readonly variant: Variant }): JSX.Element {
  return (
    <>
      {variant.hasDaily && (
        <span
          class="sample"
          data-by-suit={buildsBySuit(variant.key)}
          data-decks={variant.decks}
          aria-hidden="true"
        >
          {["9", "8", "7"].map((rank) => (
            <i key={rank}>{rank}</i>
          ))}
        </span>
      )}
      <span>
        <strong>{gameTitle(variant.key)}</strong> <span class="note">{gameBlurb(variant.key)}</span>
      </span>
    </>
  );
}
