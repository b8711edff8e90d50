/** A game as the review takes it, and what reviewing it costs. */
import {
  crc32,
  lineOf,
  type Move,
  movesOf,
  type Position,
  positionsOf,
  replay,
  VARIANTS,
} from "../../engine";
import { adviser, startOf } from "../../game/adviser";
import type { Review } from "../../search";
import type { Library, SavedGame } from "../../sync/library";
import { remembered } from "../../ui/remembered";

export interface Course {
  readonly game: SavedGame;
  readonly line: readonly Move[];
  /** Before each move, and after the last. */
  readonly positions: readonly Position[];
  /** The same for any game with these moves, and nothing that leads back to one. */
  readonly checksum: string;
}

export function courseOf(game: SavedGame): Course {
  const state = replay(VARIANTS[game.variant], game.deal, game.log);
  const checksum = crc32(`${game.variant} ${game.deal} ${lineOf(state)}`).toString(36);
  const line = movesOf(state);
  return { game, line, positions: positionsOf(state), checksum };
}

/** A game that is not won can go on, so help with it goes into its log. */
export function logHelp(library: Library, id: string, help: "hint" | "peek"): void {
  const game = library.get(id);
  if (!game || game.summary.status === "won") return;
  const sinceLastMove = game.log.slice(
    game.log.findLastIndex((entry) => !HELP.includes(entry)) + 1,
  );
  if (!sinceLastMove.includes(help)) library.append(id, [help], 0);
}

const HELP = ["hint", "peek"];
const REVIEWS_KEPT = 200;

/** The places of the mistakes in the lines last reviewed, since finding them takes seconds. */
const found = remembered("northlight.mistakes", { lines: [] as [string, number[]][] });

export async function review(
  course: Course,
  signal: AbortSignal,
  onProgress: (review: Review) => void = () => {},
): Promise<Review> {
  const done = await adviser.review(startOf(course.game), course.line, onProgress, signal);
  const others = knownLines().filter(([checksum]) => checksum !== course.checksum);
  const lines = [...others, [course.checksum, mistakesOf(done)] as [string, number[]]];
  found.update({ lines: lines.slice(-REVIEWS_KEPT) });
  return done;
}

export const mistakesOf = ({ moves }: Review): number[] =>
  moves.flatMap(({ mark }, at) => (mark === "mistake" ? [at] : []));

export async function findMistakes(course: Course, signal: AbortSignal): Promise<number[]> {
  const known = knownLines().find(([checksum]) => checksum === course.checksum);
  return known?.[1] ?? mistakesOf(await review(course, signal));
}

const knownLines = () => (Array.isArray(found.value.lines) ? found.value.lines : []);
