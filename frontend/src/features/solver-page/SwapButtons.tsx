import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SwapOffer } from "./duplicates";

interface Props {
  readonly offers: readonly SwapOffer[];
  readonly onAccept: (offer: SwapOffer) => void;
}

/** The buttons beside "The 8 of diamonds is already in column 1". */
export function SwapButtons({ offers, onAccept }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  // Someone who is typing can accept the offer with Enter.
  useLayoutEffect(() => root.current?.querySelector("button")?.focus(), [offers]);
  return (
    <div ref={root} class="swap-buttons">
      {offers.map((offer) => {
        const column = offer.from.pile + 1;
        return (
          <button key={column} type="button" class="button primary" onClick={() => onAccept(offer)}>
            {offer.isExchange ? t`Swap with column ${column}` : t`Take it from column ${column}`}
          </button>
        );
      })}
    </div>
  );
}
