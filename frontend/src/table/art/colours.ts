/**
 * The colours of the faces. Every suit colour has a contrast of at least 4.5:1 on every background.
 */

export interface FaceColours {
  readonly background: string;
  /** Clubs, diamonds, hearts and spades. */
  readonly suitColours: readonly [string, string, string, string];
}

/** The background of a card with each highlight. Where several apply, the first wins. */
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

export function faceColours(dark: boolean, fourColours: boolean): FaceColours {
  const red = dark ? "#b3182a" : "#c4212f";
  return {
    background: dark ? "#e9e3d3" : "#fdfaf1",
    suitColours: fourColours ? ["#0a5c46", "#a04c00", red, BLACK] : [BLACK, red, red, BLACK],
  };
}
