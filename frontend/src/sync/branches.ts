/**
 * A game may have been played along several lines. Each is kept as a game, as it was played, and
 * one stands for them all. games/stats/branches.py has the same rules.
 */
import type { SavedGame } from "./library";

/** Equal for all lines of one game, and for all games of one daily. */
export const branchGroupKey = ({ id, variant, deal, date, startedAt }: SavedGame): string =>
  date === null ? `${variant} ${deal} ${startedAt} ${id.slice(8)}` : `${variant} ${date}`;

/** The same test as by `familyOf`, and quick enough to put to every game. */
export const inSameBranchGroup = (a: SavedGame, b: SavedGame): boolean =>
  (a.date === null ? a.startedAt === b.startedAt : a.date === b.date) &&
  branchGroupKey(a) === branchGroupKey(b);

/** Lines that parted from one log, and not games of a daily that were started apart. */
export const forkedFromSameGame = (a: SavedGame, b: SavedGame): boolean =>
  inSameBranchGroup(a, b) && a.id.slice(8) === b.id.slice(8);

/** Whether they are one line, under whichever ids. */
export const isSameBranch = (a: SavedGame, b: SavedGame): boolean =>
  forkedFromSameGame(a, b) && `${a.log}` === `${b.log}`;

/** The first win, one on time before one that is late; or else a line that is still open. */
function precedence({ summary: { status }, kind, startedAt, playedAt }: SavedGame): number[] {
  if (status === "won") return [0, Number(kind === "archive"), playedAt, 0];
  return [1, Number(status !== "playing"), startedAt, -playedAt];
}

export function outranks(a: SavedGame, b: SavedGame): boolean {
  const other = precedence(b);
  const gap = precedence(a)
    .map((value, place) => value - (other[place] as number))
    .find((each) => each !== 0);
  return gap === undefined ? a.id < b.id : gap < 0;
}

/** Of a daily's unfinished games, the one to go on with: on time if it can be, and last played. */
export const byResumeOrder = (a: SavedGame, b: SavedGame): number =>
  Number(a.kind === "archive") - Number(b.kind === "archive") || b.playedAt - a.playedAt;

/** The played line that stands for `game`, or `game` itself if none is played. */
export function countedBranch(game: SavedGame, games: Iterable<SavedGame>): SavedGame {
  const lines = [...games].filter(
    (other) => other.summary.played && inSameBranchGroup(game, other),
  );
  const live = lines.filter(
    ({ id, summary }) =>
      summary.status === "won" || !lines.some(({ continues }) => continues === id),
  );
  return live.reduce((best, line) => (outranks(line, best) ? line : best), live[0] ?? game);
}

export { hasAllPlayOf } from "./core/logs";
