import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { markAsArriving } from "./presses";

/** The next step of a task. It takes the focus, since the button that led to it has gone. */
export function Step({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    markAsArriving(element.current);
    element.current.focus();
    element.current.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={element} class="step well stack tight" tabIndex={-1}>
      {children}
    </div>
  );
}

interface ConfirmProps {
  /** The label of the confirming button. */
  readonly action: string;
  readonly look: "primary" | "danger";
  readonly busy: boolean;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children: ComponentChildren;
}

/** A step that asks the player to confirm an action. Its children say what will happen. */
export function Confirm(props: ConfirmProps): JSX.Element {
  return (
    <Step>
      {props.children}
      <div class="row fill">
        <button type="button" class="button" onClick={props.onCancel}>
          {t({
            message: "Cancel",
            comment: "Leaves a question unanswered. It should differ from the word for Undo.",
          })}
        </button>
        <button
          type="button"
          class={`button ${props.look}`}
          aria-disabled={props.busy}
          onClick={props.onConfirm}
        >
          {props.action}
        </button>
      </div>
    </Step>
  );
}
