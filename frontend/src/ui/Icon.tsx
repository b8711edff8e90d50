import type { JSX } from "preact";

const CLOUD = "M7 18.5a4.5 4.5 0 0 1-.6-8.96 6 6 0 0 1 11.5 1.02 4 4 0 0 1-.4 7.94z";
const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Each icon is one stroked SVG path on a 24 by 24 grid. */
const PATHS = {
  alert: "M12 4 2.8 20h18.4zM12 10v4.5m0 2.7v.1",
  calendar:
    "M5 5.5h14a1 1 0 0 1 1 1V19a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6.5a1 1 0 0 1 1-1zM4 10h16M8 3.5v4m8-4v4m-7 7.5 2 2 4-4",
  chart: "M5 20v-7m7 7V4m7 16V9",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "m6 6 12 12M18 6 6 18",
  cloud: CLOUD,
  cloudOff: `${CLOUD}M4 4l16 17`,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  erase: "M9 5.5h11.5v13H9L3 12zm3 4 5 5m0-5-5 5",
  eye: "M2.5 12S6 5.5 12 5.5s9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6z",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7C9 11 9.5 11.5 10.5 12c-.5-3 0-6 1.5-9z",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.9m0 3v.1`,
  hint: "M9.5 21h5M9 17.5h6c0-3 3.2-3.8 3.2-8.3a6.2 6.2 0 0 0-12.4 0c0 4.5 3.2 5.3 3.2 8.3z",
  history: `${RING}M12 7.5V12l3 2`,
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm3.3 1.2L20 3.5m-3.5 3.5 3 3",
  keyboard: "M3 6.5h18v11H3zM7 10.5h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8",
  left: "m14.5 5.5-6.5 6.5 6.5 6.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  new: "M7.5 3h9a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6m-3-3h6",
  pause: "M8.5 5v14m7-14v14",
  play: "M8 5v14l11-7z",
  plus: "M6 12h12m-6-6v12",
  puzzle: "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4z",
  redo: "m15.5 4.5 4.5 4.5-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H13",
  right: "m9.5 5.5 6.5 6.5-6.5 6.5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm4.8 11.3L20 20",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
  star: "m12 2.5 2.3 7.2 7.2 2.3-7.2 2.3-2.3 7.2-2.3-7.2L2.5 12l7.2-2.3z",
  toStart: "M7 5.5v13m10.5-13L11 12l6.5 6.5",
  trash: "M4.5 7h15M9.5 7V4h5v3m-8 0 1 13h9l1-13",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H11",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
