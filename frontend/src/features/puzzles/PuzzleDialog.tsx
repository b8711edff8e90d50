import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { markAsArriving } from "../../ui/presses";
import { RetryButton, type SearchState } from "../practice";
import "./puzzles.css";

interface Props<T> {
  readonly loading: SearchState<T>;
  /** Whether there is little text, so that the cards can have more of the panel. */
  readonly isCompact?: boolean;
  readonly children: (loaded: T) => ComponentChildren;
}

/** The frame of the puzzles. It stays open from one puzzle to the next, and while one is loading. */
export function PuzzleDialog<T>({ loading, isCompact, children }: Props<T>): JSX.Element {
  const { value, error, retry } = loading;
  const content = useRef<HTMLDivElement>(null);
  const hasShownPuzzle = useRef(false);
  // The button that asked for the next puzzle has gone with the last one. So the focus needs a new
  // place, and a second tap on that button must not press whatever has appeared under the finger.
  useLayoutEffect(() => {
    if (!value || !content.current) return;
    if (hasShownPuzzle.current) {
      content.current.querySelector<HTMLElement>(".analysis-text")?.focus();
      markAsArriving(content.current);
    }
    hasShownPuzzle.current = true;
  }, [value]);

  return (
    <Dialog
      title={t`Puzzles`}
      class={`practice analysis try-again puzzles ${isCompact ? "compact" : ""}`}
    >
      <div ref={content} class="puzzle-content">
        {value ? (
          children(value)
        ) : (
          <div class="puzzle-waiting stack">
            <p role="status">{error ?? t`Finding a puzzle…`}</p>
            {error ? <RetryButton onClick={retry} /> : <progress aria-label={t`One moment`} />}
          </div>
        )}
      </div>
    </Dialog>
  );
}
