/** The player key as text: its link, and finding it in whatever the player pastes. */

const KEY_LENGTH = 24;
const GROUPS = 6;
/** Room for a key in a whole pasted email. Longer text is not searched. */
const MAX_PASTED_LENGTH = 10_000;
/** Groups of four, joined by any of the dashes that a mail or chat program may substitute. */
const DASHED_GROUPS = /\b[a-z0-9]{4}(?:[-\u2010-\u2015\u2212][a-z0-9]{4})+\b/gi;

/** The key sits in the fragment, which a browser sends to no server and no log. */
export const joinLink = (key: string, origin: string): string => `${origin}/join#${key}`;

/** The key in something typed or pasted, whatever stands around it; null if there is none. */
export function readKey(pasted: string): string | null {
  if (pasted.length > MAX_PASTED_LENGTH) return null;
  const text = pasted.replaceAll("%20", " ");
  const words = text.split(/[^\p{L}\p{N}]+/u);
  // The key may be written with dashes, as one word, with spaces, or as the whole text in any other
  // way.
  const candidates = [...(text.match(DASHED_GROUPS) ?? []), ...words, ...spacedGroups(words), text];
  const symbols = candidates.map((candidate) =>
    candidate.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase(),
  );
  return symbols.find(({ length }) => length === KEY_LENGTH) ?? null;
}

/**
 * Every run of six words with four characters each. An ordinary word next to the key may have four
 * letters too, so the runs with the fewest lower-case letters come first.
 */
function spacedGroups(words: readonly string[]): string[] {
  const capitalsAndDigits = (run: string) => run.replace(/[a-z]/g, "").length;
  return words
    .map((_, start) => words.slice(start, start + GROUPS))
    .filter((run) => run.every(({ length }) => length === KEY_LENGTH / GROUPS))
    .map((run) => run.join(""))
    .sort((a, b) => capitalsAndDigits(b) - capitalsAndDigits(a));
}
