import type { AnalysedGame, GameMistake, MistakeKind } from "../../game/analysed-games";
import type { SavedGame } from "../../sync/library";

export interface MistakeExample {
  readonly game: SavedGame;
  readonly mistake: GameMistake;
}

export interface CommonestMistake {
  readonly kind: MistakeKind;
  readonly count: number;
  /** The costliest one in a game that is over. */
  readonly example: MistakeExample;
}

/** Pointing out a mistake in a game that is still being played would be a hint. */
export const isOver = (game: SavedGame): boolean => game.summary.status !== "playing";

/**
 * Only a kind that has an example is named. Of two that are equally common, it is the one with the
 * costliest mistake.
 */
export function commonestMistake(
  games: readonly SavedGame[],
  analyses: ReadonlyMap<SavedGame, AnalysedGame>,
): CommonestMistake | undefined {
  const costliestFirst = games
    .flatMap((game) => (analyses.get(game)?.mistakes ?? []).map((mistake) => ({ game, mistake })))
    .sort((one, other) => other.mistake.loss - one.mistake.loss);
  const kinds = [...new Set(costliestFirst.map(({ mistake }) => mistake.kind))];
  return kinds
    .flatMap((kind) => {
      const ofKind = costliestFirst.filter(({ mistake }) => mistake.kind === kind);
      const example = ofKind.find(({ game }) => isOver(game));
      return example ? [{ kind, count: ofKind.length, example }] : [];
    })
    .sort((one, other) => other.count - one.count)[0];
}
