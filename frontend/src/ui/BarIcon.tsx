/** The icons of the first download. Icon.tsx adds those of the screens. */
import type { JSX } from "preact";

const CLOUD = "M7 18.5a4.5 4.5 0 0 1-.6-8.96 6 6 0 0 1 11.5 1.02 4 4 0 0 1-.4 7.94z";

export const BAR_PATHS = {
  alert: "M12 4 2.8 20h18.4zM12 10v4.5m0 2.7v.1",
  calendar:
    "M5 5.5h14a1 1 0 0 1 1 1V19a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6.5a1 1 0 0 1 1-1zM4 10h16M8 3.5v4m8-4v4m-7 7.5 2 2 4-4",
  close: "m6 6 12 12M18 6 6 18",
  cloud: CLOUD,
  cloudOff: `${CLOUD}M4 4l16 17`,
  hint: "M9.5 21h5M9 17.5h6c0-3 3.2-3.8 3.2-8.3a6.2 6.2 0 0 0-12.4 0c0 4.5 3.2 5.3 3.2 8.3z",
  menu: "M4 7h16M4 12h16M4 17h16",
  new: "M7.5 3h9a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6m-3-3h6",
  redo: "m15.5 4.5 4.5 4.5-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H13",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H11",
};

export type BarIconName = keyof typeof BAR_PATHS;

export function Glyph({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function BarIcon({ name }: { readonly name: BarIconName }): JSX.Element {
  return <Glyph path={BAR_PATHS[name]} />;
}
