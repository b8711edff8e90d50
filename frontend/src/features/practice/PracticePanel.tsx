import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { watchArrivals } from "../../ui/presses";
import "./practice.css";

interface Props {
  readonly title: string;
  readonly class?: string;
  readonly board: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A panel for a practice board, with text and buttons beneath or beside it. */
export function PracticePanel({ title, class: extra = "", board, children }: Props): JSX.Element {
  const side = useRef<HTMLDivElement>(null);
  // Buttons appear as searches finish, so guard them against presses aimed at something else.
  useLayoutEffect(() => watchArrivals(side.current as HTMLElement), []);
  return (
    <Dialog title={title} class={`practice ${extra}`}>
      {board}
      <div ref={side} class="practice-side">
        {children}
      </div>
    </Dialog>
  );
}
