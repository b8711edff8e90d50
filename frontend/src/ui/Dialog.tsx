import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";
import "./dialog.css";

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly class?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal that is open for as long as it is mounted. Its children are stacked with a gap. */
export function Dialog({ title, wide, class: extra = "", onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal is what returns the focus to the control that opened the dialog.
    return () => element?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, as `cancel`
    <dialog
      ref={dialog}
      class={`dialog ${wide ? "wide" : ""} ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A dismissed file picker sends a `cancel` that bubbles up to here.
        if (event.target === dialog.current) onClose();
      }}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === dialog.current;
      }}
      onClick={(event) => {
        if (pressedBackdrop.current && event.target === dialog.current) onClose();
      }}
    >
      <header>
        <h2 id={titleId} tabIndex={-1} autofocus>
          {title}
        </h2>
        <IconButton name="Close" icon="close" onClick={onClose} />
      </header>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
