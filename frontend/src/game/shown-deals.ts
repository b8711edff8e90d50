/**
 * Knows which deals have been shown to this player, face-down cards included, by the solver or by a
 * friend's replay. A later game of such a deal gets a `peek` in its log as well. The statistics of
 * the page and of the server then both treat that game as helped, with no rule of their own for it.
 */
import { t } from "@lingui/core/macro";
import { crc32, dealPosition, formatCard, type Position, VARIANTS } from "../engine";
import { isSameDeal, isWonGame } from "../sync/core/record";
import type { GameLibrary, SavedGame } from "../sync/library";
import { storedRecord } from "../ui/stored-record";

const MAX_SOLVED_DEALS = 1000;

/**
 * The opening positions that the solver page has answered for, oldest first. That page stores no
 * game, and a board that was typed in has no deal number, so each is kept as a checksum of its cards.
 */
const solverPage = storedRecord("northlight.solver.deals", { checksums: [] as number[] });

const checksumOf = ({ variant, columns }: Position): number =>
  crc32(`${variant.key} ${columns.map(({ cards }) => cards.map(formatCard).join()).join("/")}`);

/** Whether the cards lie as they do before the first move of a game. */
function isOpeningPosition({ variant, columns }: Position): boolean {
  // Only the numbers of cards are compared, so any deal will do as the model.
  return dealPosition(variant, 1).columns.every(
    ({ cards, down }, index) =>
      columns[index]?.cards.length === cards.length && columns[index].down === down,
  );
}

/** Call when the solver page has answered for a position in which every card is known. */
export function rememberSolvedPosition(position: Position): void {
  if (!isOpeningPosition(position)) return;
  const checksum = checksumOf(position);
  const others = solverPage.peek().checksums.filter((other) => other !== checksum);
  solverPage.update({ checksums: [...others, checksum].slice(-MAX_SOLVED_DEALS) });
}

/** Whether the deal of `game` was shown in another game, or on the solver page. */
export function wasDealShownElsewhere(game: SavedGame, games: readonly SavedGame[]): boolean {
  const showedThisDeal = (other: SavedGame) =>
    other.summary.peeks > 0 && other.id !== game.id && isSameDeal(other, game);
  if (games.some(showedThisDeal)) return true;
  const { checksums } = solverPage.peek();
  if (checksums.length === 0) return false;
  return checksums.includes(checksumOf(dealPosition(VARIANTS[game.variant], game.deal)));
}

/** Logs a `peek` in an unfinished game that has none, if its deal was shown. True if it did. */
export function logEarlierPeek(library: GameLibrary, game: SavedGame): boolean {
  if (isWonGame(game) || game.summary.peeks > 0) return false;
  if (!wasDealShownElsewhere(game, library.all())) return false;
  library.append(game.id, ["peek"], 0);
  return true;
}

/** Whether seeing the face-down cards would still cost anything. Only then is the player warned. */
export const canStillSetRecord = (game: SavedGame, games: readonly SavedGame[]): boolean =>
  !isWonGame(game) && game.summary.peeks === 0 && !wasDealShownElsewhere(game, games);

export const noRecordWarning = (): string =>
  t`This shows face-down cards, so a later win of this deal sets no record.`;

export const shownDealWarning = (): string =>
  t`You have already been shown this deal’s face-down cards, so a win will set no record.`;
