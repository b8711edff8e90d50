import { type ComponentChild, cloneElement, type VNode } from "preact";

/**
 * Renders a sentence that has tags in it, such as "See <link>How to play</link>". Each tag becomes
 * a copy of the element that `tags` gives for its name. Tags do not nest, and all else stays text.
 */
export function richText(
  sentence: string,
  tags: Readonly<Record<string, VNode>>,
): ComponentChild[] {
  // Splitting on a pattern with two groups gives text, tag, content, text, tag, content and so on.
  const parts = sentence.split(new RegExp(`<(${Object.keys(tags).join("|")})>(.*?)</\\1>`));
  return parts.flatMap((part, index): ComponentChild[] => {
    if (index % 3 === 1) return [cloneElement(tags[part] as VNode, null, parts[index + 1])];
    return index % 3 === 0 ? [part] : [];
  });
}
