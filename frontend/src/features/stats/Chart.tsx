import type { ComponentChildren, JSX } from "preact";
import "./charts.css";

interface Props {
  readonly title: string;
  readonly class: string;
  /** What the picture comes to, in a sentence. With no `alternative`, what will fill it. */
  readonly caption: string;
  /** The picture's data in words. Without it the picture is a faint sketch, and says nothing. */
  readonly alternative?: string;
  readonly viewBox?: string;
  readonly children: ComponentChildren;
}

export function Chart({ title, caption, alternative, viewBox, ...props }: Props): JSX.Element {
  return (
    <figure class={`chart ${props.class} ${alternative ? "" : "empty"}`}>
      <figcaption>
        <h3>{title}</h3>
        <p class="note">{caption}</p>
      </figcaption>
      <svg role="img" aria-label={alternative} aria-hidden={!alternative} viewBox={viewBox}>
        {props.children}
      </svg>
    </figure>
  );
}

/** Charts are laid out in percentages, so they fit any width unmeasured and text keeps its size. */
export const svgPercent = (share: number): string => `${(100 * share).toFixed(2)}%`;
