import type { AnalysedGame, GameMistake, MistakeKind } from "../../game/review-figures";
import type { SavedGame } from "../../sync/library";

export interface MistakeExample {
  readonly game: SavedGame;
  readonly mistake: GameMistake;
}

export interface CommonestMistake {
  readonly kind: MistakeKind;
  readonly count: number;
  /** The costliest one. */
  readonly example: MistakeExample;
  /** The games that have such a mistake, in the order given. */
  readonly games: readonly SavedGame[];
}

/**
 * Of two kinds that are equally common, it is the one with the costliest mistake. A game with no
 * accuracy is left out, as it is from "Mistakes per game", so that the two figures agree.
 */
export function commonestMistake(
  games: readonly SavedGame[],
  analyses: ReadonlyMap<SavedGame, AnalysedGame>,
): CommonestMistake | undefined {
  const costliestFirst = games
    .flatMap((game) => {
      const analysed = analyses.get(game);
      const mistakes = analysed && analysed.accuracy !== null ? analysed.mistakes : [];
      return mistakes.map((mistake) => ({ game, mistake }));
    })
    .sort((one, other) => other.mistake.loss - one.mistake.loss);
  const kinds = [...new Set(costliestFirst.map(({ mistake }) => mistake.kind))];
  const [commonest = []] = kinds
    .map((kind) => costliestFirst.filter(({ mistake }) => mistake.kind === kind))
    .sort((one, other) => other.length - one.length);
  const [example] = commonest;
  return (
    example && {
      kind: example.mistake.kind,
      count: commonest.length,
      example,
      games: games.filter((game) => commonest.some((each) => each.game === game)),
    }
  );
}
