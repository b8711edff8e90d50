/** The messages that tell a player what is wrong with a position. */
import { plural, t } from "@lingui/core/macro";
import { type BoardError, MAX_CHARACTERS, MAX_LINE_LENGTH, parseCardName } from "../../boards";
import { MAX_DEAL, type Variant } from "../../engine";
import { cardNoun } from "../../language/cards";
import { gameName } from "../../language/games";
import { formatNumber } from "../../ui/format";

const FOUNDATIONS_EXAMPLE = "Foundations: H-0 C-A D-0 S-2";

export function boardErrorMessage({ code, value, location }: BoardError, variant: Variant): string {
  const column = location.column ?? 1;
  const card = cardNoun(parseCardName(value) ?? 0);
  switch (code) {
    case "unreadable":
      return t`“${{ text: value }}” is not a deal number, a link or a position.`;
    case "empty":
    case "no_columns":
      return t`This is not a deal number, a link or a position.`;
    case "not_text":
      return t`Pictures and PySolFC saves cannot be read. Close this window and tap your cards in, or type a PySolFC game number below 32000.`;
    case "pysolfc_deal":
      return t`Long PySolFC numbers cannot be dealt here, and PySolFC cannot export a Yukon position. Close this window and tap your cards in.`;
    case "unsupported_game":
      return t`This looks like ${{ game: value }}, which is another game. Only Yukon and its relatives can be solved here.`;
    case "too_large":
      return t`This is too long: a position takes ${{ most: formatNumber(MAX_CHARACTERS) }} characters at most.`;
    case "long_line":
      return t`This is too long: a line takes ${{ most: formatNumber(MAX_LINE_LENGTH) }} characters at most.`;
    case "many_words":
      return t`This is too long: a position takes ${{ most: formatNumber(Number(value)) }} words at most.`;
    case "long_column":
      return t`Column ${column} has too many cards.`;
    case "bad_deal":
      return t`Deal numbers run from 1 to ${{ most: formatNumber(MAX_DEAL) }}.`;
    case "bad_link":
    case "other_game":
      return badLinkMessage();
    case "daily_link":
      return t`A link to a daily deal does not hold its cards. Open the link, then come back here and choose “Use the game on the table”.`;
    case "bad_json":
      return t`The JSON that starts here is damaged or cut short.`;
    case "bad_save":
      return t`This is not a whole KPatience save of Yukon.`;
    case "entities":
      return t`XML with a DOCTYPE or entities is not read.`;
    case "column_count": {
      const [game, wanted] = [gameName(variant.key), variant.faceDown.length];
      return t`${game} has ${plural(wanted, { one: "# column", other: "# columns" })}, not ${{ found: value }}. Write an empty one as a colon, or number the columns in a line above them if they run downwards.`;
    }
    case "column_number":
      return t`Column ${column} should come next.`;
    case "misaligned":
      return t`These cards do not line up in columns. Put each under its column’s number, or separate them with semicolons.`;
    case "gap":
      return t`Column ${column} has an empty place above “${{ word: value }}”. Write ?? for a face-down card.`;
    case "ambiguous_order":
      return t`These lines could list their cards either way. Add a line above them: “${{ topFirst: "Top card first" }}” if each begins with its uncovered card, or else “${{ bottomFirst: "Bottom card first" }}”.`;
    case "ambiguous_direction":
      return t`The columns could run across or downwards. If each line is a column, begin it with a colon. If not, number the columns in a line above them.`;
    case "ambiguous_letter":
      return t`“${{ word: value }}” in column ${column} could be either of two cards. Write the ranks as A, 10, J, Q and K.`;
    case "bad_column":
    case "unknown_up":
      return t`Column ${column} must list its cards, and name each one that is face up.`;
    case "bad_card":
      return t`“${{ word: value }}” in column ${column} is not a card. Cards look like 10H, QS or 7♦.`;
    case "down_on_top":
      return t`Column ${column} has a face-down card on top.`;
    case "bad_foundations":
      return t`“${{ word: value }}” does not belong here. Give the foundations in a line like “${{ example: FOUNDATIONS_EXAMPLE }}”.`;
    case "foundations_needed":
      return t`Some cards are in no column. Check that none was left out. If they are on the foundations, add a line like “${{ example: FOUNDATIONS_EXAMPLE }}”.`;
    case "repeated":
      return t`The ${card} in column ${column} appears too often.`;
    case "missing":
      return t`The ${card} is missing.`;
    case "missing_unnamed":
      return t`A card is missing. Check the face-up cards of each column first, then the number of face-down cards, and the foundations.`;
    case "missing_face_up":
      return t`A face-up card seems to be missing from column ${column}.`;
    case "missing_face_down":
      return t`A face-down card seems to be missing from column ${column}.`;
    case "unknown_count":
      return t`There are too many cards. Check the number of face-down cards in each column, and the foundations.`;
  }
}

export const badLinkMessage = (): string => t`That link does not lead to a position.`;
