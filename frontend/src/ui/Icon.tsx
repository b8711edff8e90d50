import type { JSX } from "preact";
import { BAR_PATHS, Glyph } from "./BarIcon";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

const PATHS = {
  ...BAR_PATHS,
  chart: "M5 20v-7m7 7V4m7 16V9",
  check: "m5 12.5 4.5 4.5L19 7.5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  erase: "M9 5.5h11.5v13H9L3 12zm3 4 5 5m0-5-5 5",
  eye: "M2.5 12S6 5.5 12 5.5s9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6z",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7C9 11 9.5 11.5 10.5 12c-.5-3 0-6 1.5-9z",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.9m0 3v.1`,
  history: `${RING}M12 7.5V12l3 2`,
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm3.3 1.2L20 3.5m-3.5 3.5 3 3",
  keyboard: "M3 6.5h18v11H3zM7 10.5h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8",
  left: "m14.5 5.5-6.5 6.5 6.5 6.5",
  minus: "M6 12h12",
  pause: "M8.5 5v14m7-14v14",
  play: "M8 5v14l11-7z",
  plus: "M6 12h12m-6-6v12",
  restart: "M4.5 4.5V9H9M4.8 9A8 8 0 1 1 4 13",
  right: "m9.5 5.5 6.5 6.5-6.5 6.5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm4.8 11.3L20 20",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
  star: "m12 2.5 2.3 7.2 7.2 2.3-7.2 2.3-2.3 7.2-2.3-7.2L2.5 12l7.2-2.3z",
  trash: "M4.5 7h15M9.5 7V4h5v3m-8 0 1 13h9l1-13",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return <Glyph path={PATHS[name]} />;
}
