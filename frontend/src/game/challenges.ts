/** Finds the friend's challenge for a game, among the links that have arrived. */
import { countedBranch } from "../sync/branches";
import { isSameDeal, isWonGame } from "../sync/core/record";
import type { GameSpec, SavedGame } from "../sync/library";
import { type Challenge, readChallenge } from "./challenge-code";
import { dealPath } from "./links";
import { challengesAt, type ReceivedChallenge } from "./received-challenges";
import { type GameResult, resultOf } from "./result";

interface FriendChallenge extends Challenge {
  readonly received: ReceivedChallenge;
}

/** Reading a code replays a whole game, and the screens ask again after every move. */
const challengesByCode = new Map<string, Challenge | null>();

/** The challenge in a link that has arrived, or null if its code is damaged. */
export function readReceived(deal: GameSpec, { code }: ReceivedChallenge): Challenge | null {
  const key = `${deal.variant} ${deal.deal} ${code}`;
  if (!challengesByCode.has(key)) challengesByCode.set(key, readChallenge(deal, code));
  return challengesByCode.get(key) ?? null;
}

export const winsOfDeal = (deal: GameSpec, games: readonly SavedGame[]): SavedGame[] =>
  games.filter((game) => isWonGame(game) && isSameDeal(game, deal));

const isSameResult = (a: GameResult, b: GameResult): boolean =>
  (Object.keys(a) as (keyof GameResult)[]).every((field) => a[field] === b[field]);

/** A link names no sender, but a win that took the same time to the millisecond is the same win. */
export const isOwnChallenge = (
  { result }: Challenge,
  deal: GameSpec,
  games: readonly SavedGame[],
): boolean => winsOfDeal(deal, games).some((won) => isSameResult(resultOf(won), result));

/** The latest challenge for this deal that can be read, and that the player did not send. */
export function friendChallenge(
  deal: GameSpec,
  games: readonly SavedGame[],
): FriendChallenge | undefined {
  for (const received of challengesAt(dealPath(deal))) {
    const challenge = readReceived(deal, received);
    if (challenge && !isOwnChallenge(challenge, deal, games)) return { ...challenge, received };
  }
  return undefined;
}

/** If `game` is of a daily that the player has won, the win that counts as that daily's result. */
export function countedDailyWin(
  game: SavedGame,
  games: readonly SavedGame[],
): SavedGame | undefined {
  if (game.date === null) return undefined;
  const counted = countedBranch(game, games);
  return isWonGame(counted) ? counted : undefined;
}

/**
 * The player's game to set beside a challenge. A link to a deal that is already won deals it
 * afresh, and until a move is made there the latest win is the player's answer. A daily that is
 * won is always compared by the win that counts.
 */
export function gameToCompare(game: SavedGame, games: readonly SavedGame[]): SavedGame {
  const dailyWin = countedDailyWin(game, games);
  if (dailyWin) return dailyWin;
  if (game.summary.played) return game;
  return winsOfDeal(game, games).sort((a, b) => b.playedAt - a.playedAt)[0] ?? game;
}
