import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MoveRefusal, Table } from "../../table";
import { Toast } from "../../ui/Toast";
import { readingTimeMs } from "../../ui/toasts";

interface Props {
  readonly table: Table | null;
  readonly refusal: MoveRefusal | null;
  readonly onTimeout: () => void;
}

/**
 * Says why a move was refused, at the foot of a practice board. The page's own toast would be behind
 * the panel. The board makes room for the words, and keeps that room until its position changes.
 */
export function RefusalToast({ table, refusal, onTimeout }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!refusal || !holder.current) return;
    table?.setCoveredAreas([holder.current.getBoundingClientRect()]);
    const timer = setTimeout(onTimeout, readingTimeMs(refusal));
    return () => clearTimeout(timer);
  }, [refusal]);
  return (
    <div ref={holder} class="practice-refusal" aria-live="polite">
      {refusal && <Toast {...refusal} onClose={onTimeout} />}
    </div>
  );
}
