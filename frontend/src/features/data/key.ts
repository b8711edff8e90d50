const SYMBOLS = 24;

/** The key sits in the fragment, which a browser sends to no server and no log. */
export const joinLink = (key: string, origin: string): string => `${origin}/join#${key}`;

/** The key in something typed or pasted, a whole link included; null if it cannot be one. */
export function readKey(text: string): string | null {
  const symbols = text
    .slice(text.lastIndexOf("#") + 1)
    .replace(/%20|[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
  return symbols.length === SYMBOLS ? symbols : null;
}
