import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./data.css";

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="data-section stack tight">
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}

export function Problem({ text }: { text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="error" role="alert">
      {text}
    </p>
  );
}

/** Takes the focus when it appears, since the button that led to it has gone. */
export function Step({ children }: { children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.focus(), []);
  return (
    <div ref={element} class="data-step well stack tight" tabIndex={-1}>
      {children}
    </div>
  );
}

interface ConfirmProps {
  readonly action: string;
  readonly look: "primary" | "danger";
  readonly busy: boolean;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children: ComponentChildren;
}

export function Confirm(props: ConfirmProps): JSX.Element {
  return (
    <Step>
      {props.children}
      <div class="row fill">
        <button type="button" class="button" onClick={props.onCancel}>
          Cancel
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
