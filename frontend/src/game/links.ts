/** Reads and writes the links that lead to a deal. */
import { isDealNumber, isVariantKey, VARIANTS, type VariantKey } from "../engine";

/** What a link to a game names: /play/{variant}/{deal}, or /daily/{date}/{variant}. */
export type DealLink = (
  | { readonly to: "deal"; readonly deal: number }
  | { readonly to: "daily"; readonly date: string }
) & {
  readonly variant: VariantKey;
  /** What follows "#", if the link has one: a challenge that has not been read or checked yet. */
  readonly challengeCode?: string;
};

/** No challenge is written with more characters than this, and no more are read. */
export const MAX_CHALLENGE_CODE_LENGTH = 600;
/**
 * A code has only letters and digits, so a full stop or a bracket after the link is no part of it.
 * Some chat apps escape the "#" as "%23".
 */
const CODE_AFTER_PATH = new RegExp(
  `^/?(?:\\?[^#\\s]*)?(?:#|%23)([0-9A-Za-z]{0,${MAX_CHALLENGE_CODE_LENGTH}})`,
);

/** Adds the challenge's code, if the text that follows the link's path has one. */
export function withChallengeCode(link: DealLink, afterPath: string): DealLink {
  const challengeCode = CODE_AFTER_PATH.exec(afterPath)?.[1];
  return challengeCode === undefined ? link : { ...link, challengeCode };
}

/** Reads the page's own address. */
export function parseDealAddress(address: Pick<URL, "href" | "pathname">): DealLink | null {
  const link = parseDealPath(address.pathname);
  // `hash` would not show a link that was cut short just after its "#".
  const hashAt = address.href.indexOf("#");
  return link && hashAt >= 0 ? withChallengeCode(link, address.href.slice(hashAt)) : link;
}

export function parseDealPath(path: string): DealLink | null {
  const [, variant, digits] = /^\/play\/([\w-]+)\/(\d+)\/?$/.exec(path) ?? [];
  const deal = Number(digits);
  if (isVariantKey(variant) && isDealNumber(deal)) return { to: "deal", variant, deal };
  const [, date, dailyVariant] = /^\/daily\/(\d{4}-\d\d-\d\d)\/([\w-]+)\/?$/.exec(path) ?? [];
  const isDaily = date && isVariantKey(dailyVariant) && VARIANTS[dailyVariant].hasDaily;
  return isDaily ? { to: "daily", variant: dailyVariant, date } : null;
}

/** The path of a game, or of a link. A daily's path has its date in place of its deal number. */
export const dealPath = (game: {
  variant: VariantKey;
  deal?: number;
  date?: string | null;
}): string =>
  game.date ? `/daily/${game.date}/${game.variant}` : `/play/${game.variant}/${game.deal}`;
