/** The colours of the faces. Every ink has a contrast of 4.5 to 1 or more on every paper. */

export interface Colours {
  readonly paper: string;
  /** By suit. */
  readonly inks: readonly [string, string, string, string];
}

/** The paper of a highlighted card. Where several apply, the first wins. */
export const TINTS: Readonly<Record<string, string>> = {
  aimed: "#c4f7e0",
  picked: "#c4f7e0",
  hinted: "#ffe9a8",
  "hint-group": "#fff1c6",
  fits: "#cfe8ff",
  pressed: "#e4f3e4",
  marked: "#cdf3df",
};

const BLACK = "#14213a";

export function coloursOf(dark: boolean, fourColours: boolean): Colours {
  const red = dark ? "#b3182a" : "#c4212f";
  return {
    paper: dark ? "#e9e3d3" : "#fdfaf1",
    inks: fourColours ? ["#0a5c46", "#a04c00", red, BLACK] : [BLACK, red, red, BLACK],
  };
}
