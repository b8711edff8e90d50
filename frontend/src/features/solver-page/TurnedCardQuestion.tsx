import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../engine";
import { Keypad } from "./Keypad";

interface Props {
  readonly message: string;
  readonly isProblem: boolean;
  /** The cards that the turned card could be. */
  readonly free: readonly Card[];
  readonly onCard: (card: Card) => void;
  readonly onCancel: () => void;
}

/** Asks for the card that a move turns over. */
export function TurnedCardQuestion({
  message,
  isProblem,
  free,
  onCard,
  onCancel,
}: Props): JSX.Element {
  const question = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <>
      <div class="progress question">
        <p ref={question} role="status" tabIndex={-1} class={isProblem ? "error" : undefined}>
          {message}
        </p>
        <button type="button" class="button quiet" onClick={onCancel}>
          {t`Cancel`}
        </button>
      </div>
      <Keypad free={free} onCard={onCard} />
    </>
  );
}
