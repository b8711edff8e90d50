import type { JSX } from "preact";
import "./tiles.css";

interface Props {
  readonly class?: string;
  readonly items: readonly (readonly [name: string, value: string])[];
}

/** Figures, each set large above its name. */
export function Tiles({ class: extra = "", items }: Props): JSX.Element {
  return (
    <dl class={`tiles ${extra}`}>
      {items.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
