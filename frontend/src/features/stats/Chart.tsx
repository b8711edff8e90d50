import type { ComponentChildren, JSX } from "preact";
import "./charts.css";

interface Props {
  readonly title: string;
  readonly class: string;
  /** A sentence that sums the chart up. */
  readonly caption: string;
  /** The data as text, for screen readers. */
  readonly alternative: string;
  readonly viewBox?: string;
  readonly children: ComponentChildren;
}

/** The frame that every chart shares: a title, a caption and an SVG. */
export function Chart({ title, caption, alternative, viewBox, ...props }: Props): JSX.Element {
  return (
    <figure class={`chart ${props.class}`}>
      <figcaption>
        <h3>{title}</h3>
        <p class="note">{caption}</p>
      </figcaption>
      <svg role="img" aria-label={alternative} viewBox={viewBox}>
        {props.children}
      </svg>
    </figure>
  );
}

/** Charts are laid out in percentages, so they fit any width while their text keeps its size. */
export const svgPercent = (share: number): string => `${(100 * share).toFixed(2)}%`;
