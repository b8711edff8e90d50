import type { JSX } from "preact";

export const BulletList = ({ of }: { readonly of: readonly string[] }): JSX.Element => (
  <ul>
    {of.map((item) => (
      <li key={item}>{item}</li>
    ))}
  </ul>
);
