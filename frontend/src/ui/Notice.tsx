import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "./IconButton";

interface Props {
  readonly title: string;
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

/** A small card over the table that, unlike a dialog, leaves the game playable. */
export function Notice({ title, onClose, children }: Props): JSX.Element {
  return (
    <section class="notice stack tight" aria-label={title}>
      <h2>{title}</h2>
      {children}
      {onClose && <IconButton name="Dismiss" icon="close" onClick={onClose} />}
    </section>
  );
}
