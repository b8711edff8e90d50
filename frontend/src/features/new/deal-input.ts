import { t } from "@lingui/core/macro";
import { isDealNumber, MAX_DEAL, type VariantKey } from "../../engine";
import { PlayerError } from "../../game/errors";
import { type DealLink, parseDealPath, withChallengeCode } from "../../game/links";
import { formatNumber } from "../../ui/format";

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
