/** What the sections of the Your data panel are built from. */
import type { ComponentChildren, JSX } from "preact";
import "./data.css";

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="data-section stack tight">
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}

export function ErrorText({ text }: { text: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="error" role="alert">
      {text}
    </p>
  );
}
