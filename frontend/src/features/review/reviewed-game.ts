/** Prepares a saved game for the review, runs the review, and caches the mistakes that it finds. */
import {
  crc32,
  formatEntry,
  type Move,
  movesOf,
  type Position,
  parseMove,
  positionsOf,
  replay,
  VARIANTS,
} from "../../engine";
import { isHelpEntry } from "../../game/help-log";
import { searches, startPosition } from "../../game/searches";
import type { MoveMark, Review } from "../../search";
import type { SavedGame } from "../../sync/library";
import { storedRecord } from "../../ui/storedRecord";

export interface ReviewedGame {
  readonly game: SavedGame;
  /** The moves that stand after undos. */
  readonly line: readonly Move[];
  /** The position before each move, and after the last. */
  readonly positions: readonly Position[];
  /** A one-way hash of the deal and the log without its help entries. It is the cache's key. */
  readonly checksum: string;
}

/** A slip or mistake, for the player to find a better move. */
export interface Puzzle {
  readonly reviewed: ReviewedGame;
  /** The index of that move in the game's line. */
  readonly moveIndex: number;
  readonly better: Move;
}

export function toReviewedGame(game: SavedGame): ReviewedGame {
  const state = replay(VARIANTS[game.variant], game.deal, game.log);
  const checksum = crc32(
    `${game.variant} ${game.deal} ${game.log.filter((entry) => !isHelpEntry(entry))}`,
  ).toString(36);
  const line = movesOf(state);
  return { game, line, positions: positionsOf(state), checksum };
}

export const puzzlesOf = (
  reviewed: ReviewedGame,
  { moves }: Review,
  isWanted: (mark: MoveMark, moveIndex: number) => boolean,
): Puzzle[] =>
  moves.flatMap(({ mark, better: [better] }, moveIndex) =>
    mark && better && isWanted(mark, moveIndex) ? [{ reviewed, moveIndex, better }] : [],
  );

type CacheEntry = [checksum: string, mistakes: [moveIndex: number, better: string][]];

const MAX_CACHED_GAMES = 200;

/** The mistakes of the games most recently reviewed, cached because a review takes seconds. */
const mistakeCache = storedRecord("northlight.mistakes", { games: [] as CacheEntry[] });

const cacheEntries = (): CacheEntry[] =>
  Array.isArray(mistakeCache.value.games) ? mistakeCache.value.games : [];

/** Reviews a game, and caches its mistakes. */
export async function runReview(
  reviewed: ReviewedGame,
  signal: AbortSignal,
  onProgress: (review: Review) => void = () => {},
): Promise<Review> {
  const { game, line, checksum } = reviewed;
  const review = await searches.review(startPosition(game), line, onProgress, signal, game.log);
  const mistakes = puzzlesOf(reviewed, review, (mark) => mark === "mistake");
  const entry: CacheEntry = [
    checksum,
    mistakes.map(({ moveIndex, better }) => [moveIndex, formatEntry(better)]),
  ];
  const others = cacheEntries().filter(([other]) => other !== checksum);
  mistakeCache.update({ games: [...others, entry].slice(-MAX_CACHED_GAMES) });
  return review;
}

/** A game's mistakes as puzzles, from the cache if it has them. */
export async function findMistakes(reviewed: ReviewedGame, signal: AbortSignal): Promise<Puzzle[]> {
  const cachedMistakes = () =>
    cacheEntries().find(([checksum]) => checksum === reviewed.checksum)?.[1];
  if (!cachedMistakes()) await runReview(reviewed, signal);
  return (cachedMistakes() ?? []).map(([moveIndex, better]) => ({
    reviewed,
    moveIndex,
    better: parseMove(better),
  }));
}
