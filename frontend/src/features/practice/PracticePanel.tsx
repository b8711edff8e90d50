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

/** A panel that a practice board fills, with what is said of it beneath or beside it. */
export function PracticePanel({ title, class: extra = "", board, children }: Props): JSX.Element {
  const side = useRef<HTMLDivElement>(null);
  // Its buttons come and go as the searches answer.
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
