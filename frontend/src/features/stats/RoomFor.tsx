import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** Every text that may come to stand here. */
  readonly texts: readonly string[];
  /** The class that those texts would have. */
  readonly class: string;
  readonly children: ComponentChildren;
}

/** Is as tall as the tallest of `texts` from the start, so that nothing moves when one appears. */
export const RoomFor = ({ texts, class: textClass, children }: Props): JSX.Element => (
  <div class="room-for">
    {texts.map((text) => (
      <div key={text} class={textClass} data-unseen-text={text} />
    ))}
    <div>{children}</div>
  </div>
);
