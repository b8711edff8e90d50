import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";
import { usePanel } from "./panels";
import { markAsArriving } from "./presses";
import "./dialog.css";

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly class?: string;
  /** Buttons for the header, which stand before Close. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of a panel. Its children are stacked with a gap. */
export function Dialog({
  title,
  wide,
  class: extraClass = "",
  tools,
  children,
}: Props): JSX.Element {
  const { close, unasked } = usePanel();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (element && unasked) markAsArriving(element);
    // Closing before removal is what returns the focus to the control that opened the dialog.
    return () => element?.close();
  }, [unasked]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, as `cancel`
    <dialog
      ref={dialog}
      class={`dialog ${wide ? "wide" : ""} ${extraClass}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A dismissed file picker sends a `cancel` that bubbles up to here.
        if (event.target === dialog.current) close();
      }}
      // A press on the backdrop has the dialog itself as its target. The press must both start and
      // end there, so that a drag out of the panel does not close it.
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === dialog.current;
      }}
      onClick={(event) => {
        if (pressedBackdrop.current && event.target === dialog.current) close();
      }}
    >
      <header>
        <h2 id={titleId} tabIndex={-1} autofocus>
          {title}
        </h2>
        {tools}
        <IconButton name={t`Close`} icon="close" onClick={close} />
      </header>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
