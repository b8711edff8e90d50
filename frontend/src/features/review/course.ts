/** A game as the review takes it, and the puzzles that it yields. */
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

export interface Course {
  readonly game: SavedGame;
  readonly line: readonly Move[];
  /** Before each move, and after the last. */
  readonly positions: readonly Position[];
  /** The same for any game with these moves, and nothing that leads back to one. */
  readonly checksum: string;
}

/** A marked move, to be played better. */
export interface Puzzle {
  readonly course: Course;
  readonly at: number;
  readonly better: Move;
}

export function courseOf(game: SavedGame): Course {
  const state = replay(VARIANTS[game.variant], game.deal, game.log);
  const checksum = crc32(
    `${game.variant} ${game.deal} ${game.log.filter((entry) => !isHelpEntry(entry))}`,
  ).toString(36);
  const line = movesOf(state);
  return { game, line, positions: positionsOf(state), checksum };
}

export const puzzlesOf = (
  course: Course,
  { moves }: Review,
  wanted: (mark: MoveMark, at: number) => boolean,
): Puzzle[] =>
  moves.flatMap(({ mark, better: [better] }, at) =>
    mark && better && wanted(mark, at) ? [{ course, at, better }] : [],
  );

type Found = [checksum: string, mistakes: [at: number, better: string][]];

const REVIEWS_KEPT = 200;

/** The mistakes of the games last reviewed, since finding them takes seconds. */
const found = storedRecord("northlight.mistakes", { games: [] as Found[] });

const foundSoFar = (): Found[] => (Array.isArray(found.value.games) ? found.value.games : []);

export async function review(
  course: Course,
  signal: AbortSignal,
  onProgress: (review: Review) => void = () => {},
): Promise<Review> {
  const { game, line, checksum } = course;
  const done = await searches.review(startPosition(game), line, onProgress, signal, game.log);
  const mistakes = puzzlesOf(course, done, (mark) => mark === "mistake");
  const entry: Found = [checksum, mistakes.map(({ at, better }) => [at, formatEntry(better)])];
  const others = foundSoFar().filter(([other]) => other !== checksum);
  found.update({ games: [...others, entry].slice(-REVIEWS_KEPT) });
  return done;
}

export async function findMistakes(course: Course, signal: AbortSignal): Promise<Puzzle[]> {
  const known = () => foundSoFar().find(([checksum]) => checksum === course.checksum)?.[1];
  if (!known()) await review(course, signal);
  return (known() ?? []).map(([at, better]) => ({ course, at, better: parseMove(better) }));
}
