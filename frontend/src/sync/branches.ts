/**
 * A game that was played on differently in two places is stored as several games, its branches.
 * Together they are a branch group, and only one of them counts in the statistics.
 * games/stats/branches.py has the same rules.
 */
import type { SavedGame } from "./library";

/** The ids of a game's branches differ only in their first eight digits. */
const sharedPartOfId = ({ id }: SavedGame): string => id.slice(8);

/** A key that is equal for all branches of one game, and for all games of one daily. */
export function branchGroupKey(game: SavedGame): string {
  const { variant, deal, date, startedAt } = game;
  if (date !== null) return `${variant} ${date}`;
  return `${variant} ${deal} ${startedAt} ${sharedPartOfId(game)}`;
}

export function inSameBranchGroup(a: SavedGame, b: SavedGame): boolean {
  // This rules out nearly every pair without building keys, which matters in a long history.
  const mayMatch = a.date === null ? a.startedAt === b.startedAt : a.date === b.date;
  return mayMatch && branchGroupKey(a) === branchGroupKey(b);
}

/** Like `inSameBranchGroup`, but false for two games of a daily that were started separately. */
export const forkedFromSameGame = (a: SavedGame, b: SavedGame): boolean =>
  inSameBranchGroup(a, b) && sharedPartOfId(a) === sharedPartOfId(b);

/** Whether the two have the same origin and the same log, even if their ids differ. */
export const isSameBranch = (a: SavedGame, b: SavedGame): boolean =>
  forkedFromSameGame(a, b) && `${a.log}` === `${b.log}`;

/**
 * A sort key that puts the counted branch first: the earliest win, or else a branch that is still
 * open. A daily that was started on its day and won comes before one that was won from the archive.
 * Among branches that are not won, the earliest start comes first, and then the latest move.
 */
function precedence({ summary: { status }, kind, startedAt, playedAt }: SavedGame): number[] {
  if (status === "won") return [0, Number(kind === "archive"), playedAt, 0];
  return [1, Number(status !== "playing"), startedAt, -playedAt];
}

/** Whether `a` counts in preference to `b`. */
export function outranks(a: SavedGame, b: SavedGame): boolean {
  const keyOfB = precedence(b);
  const firstDifference = precedence(a)
    .map((value, index) => value - (keyOfB[index] as number))
    .find((difference) => difference !== 0);
  return firstDifference === undefined ? a.id < b.id : firstDifference < 0;
}

/**
 * Sorts a daily's unfinished games so that the one to go on with is first: not one that was
 * rejected in a conflict, then one that was started on its day, then the one last played.
 */
export function byResumeOrder(a: SavedGame, b: SavedGame): number {
  const rejected = (game: SavedGame) => Number(game.summary.status === "resigned");
  const late = (game: SavedGame) => Number(game.kind === "archive");
  return rejected(a) - rejected(b) || late(a) - late(b) || b.playedAt - a.playedAt;
}

/** The branch that counts for `game`, or `game` itself if no branch has a move. */
export function countedBranch(game: SavedGame, games: Iterable<SavedGame>): SavedGame {
  const group = [...games].filter((each) => each.summary.played && inSameBranchGroup(game, each));
  const carriedOver = new Set(group.map(({ continues }) => continues));
  // A game that was carried over gives way to its continuation, unless another device has won it.
  const candidates = group.filter(
    ({ id, summary }) => summary.status === "won" || !carriedOver.has(id),
  );
  return candidates.reduce(
    (best, branch) => (outranks(branch, best) ? branch : best),
    candidates[0] ?? game,
  );
}

export { hasAllPlayOf } from "./core/logs";
