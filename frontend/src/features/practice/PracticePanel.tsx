import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { watchArrivals } from "../../ui/presses";
import "./practice.css";

interface LayoutProps {
  readonly board: ComponentChildren;
  readonly children: ComponentChildren;
}

interface Props extends LayoutProps {
  readonly title: string;
  readonly class?: string;
}

/** A panel for a practice board, with text and buttons beneath or beside it. */
export function PracticePanel({ title, class: extra = "", board, children }: Props): JSX.Element {
  return (
    <Dialog title={title} class={`practice ${extra}`}>
      <PracticeLayout board={board}>{children}</PracticeLayout>
    </Dialog>
  );
}

/** The content of a `PracticePanel`. It goes in a `Dialog` that has the class `practice`. */
export function PracticeLayout({ board, children }: LayoutProps): JSX.Element {
  const side = useRef<HTMLDivElement>(null);
  // Buttons appear as searches finish, so guard them against presses aimed at something else.
  useLayoutEffect(() => watchArrivals(side.current as HTMLElement), []);
  return (
    <>
      {board}
      <div ref={side} class="practice-side">
        {children}
      </div>
    </>
  );
}
