const SYMBOLS = 24;
const GROUPS = 6;
/** Whatever a mail or a chat makes of a dash. */
const DASHED = /\b[a-z0-9]{4}(?:[-\u2010-\u2015\u2212][a-z0-9]{4})+\b/gi;

/** The key sits in the fragment, which a browser sends to no server and no log. */
export const joinLink = (key: string, origin: string): string => `${origin}/join#${key}`;

/** The key in something typed or pasted, whatever stands around it; null if there is none. */
export function readKey(pasted: string): string | null {
  const text = pasted.replaceAll("%20", " ");
  const words = text.split(/[^\p{L}\p{N}]+/u);
  const readings = [...(text.match(DASHED) ?? []), ...words, ...spacedRuns(words), text];
  const symbols = readings.map((reading) => reading.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase());
  return symbols.find(({ length }) => length === SYMBOLS) ?? null;
}

/** Six words of four in a row. A neighbour may be as long, so those least like prose come first. */
function spacedRuns(words: readonly string[]): string[] {
  const oddness = (run: string) => run.replace(/[a-z]/g, "").length;
  return words
    .map((_, start) => words.slice(start, start + GROUPS))
    .filter((run) => run.every(({ length }) => length === SYMBOLS / GROUPS))
    .map((run) => run.join(""))
    .sort((a, b) => oddness(b) - oddness(a));
}
