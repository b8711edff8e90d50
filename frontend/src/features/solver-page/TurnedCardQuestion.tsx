import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardRefusal, SwapOffer } from "./duplicates";
import { SwapButtons } from "./SwapButtons";

interface Props {
  /** The move, in words. */
  readonly move: string;
  readonly column: number;
  readonly refusal: CardRefusal | undefined;
  readonly onSwap: (offer: SwapOffer) => void;
  readonly onCancel: () => void;
}

/** Asks for the card that a move turns over. */
export function TurnedCardQuestion({ move, column, refusal, ...props }: Props): JSX.Element {
  const question = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <div class="question">
      <div class="status-row">
        <p ref={question} role="status" tabIndex={-1} class={refusal ? "error" : undefined}>
          {refusal?.message ?? t`${move}. Which card turns over in column ${column}?`}
        </p>
        <button type="button" class="button quiet" onClick={props.onCancel}>
          {t({
            message: "Cancel",
            comment: "Leaves a question unanswered. It should differ from the word for Undo.",
          })}
        </button>
      </div>
      {refusal && <SwapButtons offers={refusal.offers} onAccept={props.onSwap} />}
    </div>
  );
}
