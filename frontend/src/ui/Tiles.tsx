import type { JSX } from "preact";
import "./tiles.css";

interface Props {
  readonly class?: string;
  readonly items: readonly (readonly [name: string, value: string])[];
}

/** A row of figures, each in large type above its name. */
export function Tiles({ class: extraClass = "", items }: Props): JSX.Element {
  return (
    <dl class={`tiles ${extraClass}`}>
      {items.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
