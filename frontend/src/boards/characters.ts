/** Replaces the many ways to type a letter, a space or a dash with the plain ASCII one. */

/** Each ASCII sign, with the look-alikes that Unicode normalisation does not turn into it. */
const LOOK_ALIKES: readonly (readonly [string, RegExp])[] = [
  [" ", /[\v\f\u1680\u2028\u2029]/],
  ["-", /[\u2010-\u2015\u2212\u2e3a\u2e3b\u30fc\ufe58]/],
  ['"', /[“”„]/],
  [",", /、/],
  ["|", /[│┃║]/],
  ["+", /[\u2500-\u257f]/], // the other lines and corners of a drawn table
];

export const withoutZeroWidth = (text: string): string => text.replace(/[\u200b\ufeff]/g, "");

/** A variation selector makes the suit symbol before it an emoji, or plain text. */
export const withoutVariationSelectors = (text: string): string =>
  text.replace(/\ufe0e|\ufe0f/g, "");

/** Turns wide letters and unusual spaces into ASCII, and drops invisible marks. */
export function normalizeText(text: string): string {
  // One character at a time: on whole text, NFKC sorts combining marks in quadratic time.
  const normal = text.replace(/\P{ASCII}/gu, (character) => character.normalize("NFKC"));
  return withoutVariationSelectors(withoutZeroWidth(normal)).trim();
}

/** Changes only Latin and Russian letters, since `toUpperCase` turns some others into Latin ones. */
export const inCapitals = (text: string): string =>
  text.replace(/[a-z\u0430-\u044f]+/g, (letters) => letters.toUpperCase());

/**
 * Turns look-alikes of ASCII into ASCII, and letters into capitals. Each character keeps its place,
 * counted in code points, so a word that is found in the result can be quoted as typed.
 */
export const foldCharacters = (text: string): string =>
  inCapitals(text.replace(/[\v\f\P{ASCII}]/gu, fold));

function fold(character: string): string {
  const sign = LOOK_ALIKES.find(([, lookAlikes]) => lookAlikes.test(character))?.[0];
  if (sign) return sign;
  const normal = character.normalize("NFKC");
  const folded = [...normal].length === 1 ? normal : character;
  // A character past U+FFFF would take two places in the result.
  return folded.length === 1 ? folded : "\ufffd";
}
