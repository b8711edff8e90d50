/** Reads and writes the links that lead to a deal. */
import { t } from "@lingui/core/macro";
import { isDealNumber, isVariantKey, MAX_DEAL, VARIANTS, type VariantKey } from "../engine";
import { formatNumber } from "../ui/format";
import { PlayerError } from "./errors";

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
/** A code has only letters and digits, so a full stop or a bracket after the link is no part of it. */
const CODE_AFTER_PATH = new RegExp(
  `^/?(?:\\?[^#\\s]*)?#([0-9A-Za-z]{0,${MAX_CHALLENGE_CODE_LENGTH}})`,
);

function withChallengeCode(link: DealLink, afterPath: string): DealLink {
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

/**
 * A link's path, wherever it lies in a longer text. It takes in a decimal fraction, so that
 * /play/yukon/1.5 is refused instead of being read as deal 1.
 */
const PATH_IN_TEXT = /\/(play|daily)\/[\w-]+\/\w+(-\w+)*(\.\d)?/;
/** "973", "#973", PySolFC's "ms973", or digits in groups of three, such as "1,234,567". */
const DEAL_NUMBER = /^#?(?:ms)?(\d+|\d{1,3}([,. ]\d{3})+)$/i;
/** Enough for a shared result with its link, and short enough that any such text is quick to read. */
const MAX_INPUT_LENGTH = 2000;

/**
 * Reads what was typed in the New panel: a deal number of `variant`, or a link from any
 * installation, even inside a message. Throws a `PlayerError` if it is neither.
 */
export function parseDealInput(text: string, variant: VariantKey): DealLink {
  if (text.length > MAX_INPUT_LENGTH) {
    throw new PlayerError(t`That text is too long. Paste only the link or the deal number.`);
  }
  const path = PATH_IN_TEXT.exec(text);
  if (path) {
    const link = parseDealPath(path[0]);
    if (!link) throw new PlayerError(t`That link does not lead to a deal.`);
    return withChallengeCode(link, text.slice(path.index + path[0].length));
  }
  // Normalising turns full-width digits and non-breaking spaces into plain ones.
  const digits = DEAL_NUMBER.exec(text.normalize("NFKC").trim())?.[1];
  const deal = Number(digits?.replace(/\D/g, ""));
  if (!isDealNumber(deal)) {
    throw new PlayerError(
      t`Enter a number from 1 to ${{ most: formatNumber(MAX_DEAL) }}, or paste a link.`,
    );
  }
  return { to: "deal", variant, deal };
}
