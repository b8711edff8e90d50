import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isVariantKey, VARIANTS, type Variant, type VariantKey } from "../../engine";
import { analyseGames } from "../../game/analysed-games";
import { gameBlurb } from "../../language/games";
import type { GameLibrary } from "../../sync/library";
import { usePanel } from "../../ui/panels";
import { GameSelect, usePageAddress, useSearch } from "../practice";
import type { FeatureProps } from "../props";
import {
  type LoadedMistake,
  type LoadedTurnPuzzle,
  loadLinkedPuzzle,
  presentMistake,
  presentNewPuzzle,
} from "./loading";
import { MistakeBoard } from "./MistakeBoard";
import {
  knownMistakes,
  loadMistakePuzzle,
  type OwnMistake,
  recentFinishedGames,
} from "./own-mistakes";
import { PuzzleDialog } from "./PuzzleDialog";
import { dueMistake } from "./progress";
import { puzzleProgress } from "./stored-progress";
import { TurnPuzzleBoard } from "./TurnPuzzleBoard";

/** Which puzzle to show. A new one of `variant` is made if the link or the mistake gives none. */
interface WantedPuzzle {
  readonly variant: VariantKey;
  readonly link?: string;
  readonly mistake?: OwnMistake;
}

/** The page at /puzzles. Puzzles that are made here take turns with the player's own mistakes. */
export function PuzzlesPanel({ library, controller }: FeatureProps): JSX.Element {
  const { path, linkAtOpening } = usePageAddress("puzzles");
  const [wanted, setWanted] = useState((): WantedPuzzle => {
    const { variant, current } = puzzleProgress.peek();
    const onTable = controller.position.peek()?.variant.key ?? "yukon";
    return { variant: isVariantKey(variant) ? variant : onTable, link: linkAtOpening || current };
  });
  const loading = useSearch((signal) => loadPuzzle(library, wanted, signal), [wanted]);
  const findDueMistake = useOwnMistakes(library);

  const { setUrl } = usePanel();
  const shown = loading.value;
  useEffect(() => {
    if (shown) setUrl(shown.kind === "turn" ? `${path}#${shown.link}` : path);
  }, [shown]);

  const chooseGame = ({ key }: Variant) => {
    puzzleProgress.update({ variant: key });
    setWanted({ variant: key });
  };
  const { solved } = puzzleProgress.value;
  const turnBoard = (puzzle: LoadedTurnPuzzle) => {
    const variant = puzzle.task.position.variant.key;
    const onNext = () => setWanted({ variant, mistake: findDueMistake() });
    return (
      <TurnPuzzleBoard key={puzzle.link} puzzle={puzzle} onNext={onNext}>
        {puzzle.isSubstitute && linkAtOpening && (
          <p
            class="error"
            role="alert"
          >{t`That link could not be read, so here is another puzzle.`}</p>
        )}
        <div class="puzzle-game">
          <GameSelect variant={VARIANTS[variant]} onChange={chooseGame} />
          <p class="note">
            <span>{gameBlurb(variant)}</span>
            {solved > 0 && (
              <span>{plural(solved, { one: "# puzzle solved", other: "# puzzles solved" })}</span>
            )}
          </p>
        </div>
      </TurnPuzzleBoard>
    );
  };
  const mistakeBoard = (mistake: LoadedMistake) => (
    <MistakeBoard
      key={mistake.id}
      mistake={mistake}
      onNext={() => setWanted({ variant: wanted.variant })}
    >
      <p class="note">{t`This one is from a game of your own.`}</p>
    </MistakeBoard>
  );
  return (
    <PuzzleDialog loading={loading} isCompact={shown?.kind === "turn"}>
      {(puzzle) => (puzzle.kind === "turn" ? turnBoard(puzzle) : mistakeBoard(puzzle))}
    </PuzzleDialog>
  );
}

async function loadPuzzle(
  library: GameLibrary,
  { variant, link, mistake }: WantedPuzzle,
  signal: AbortSignal,
): Promise<LoadedTurnPuzzle | LoadedMistake> {
  const loaded = link
    ? await loadLinkedPuzzle(link, signal)
    : mistake && (await presentMistake(library, mistake, signal));
  return loaded ?? { ...(await presentNewPuzzle(variant, signal)), isSubstitute: Boolean(link) };
}

/**
 * Returns a function that finds the mistake that is due, among the games analysed so far. The latest
 * games are analysed, and that mistake is prepared, while the player is busy with another puzzle. If
 * that work fails, the failure is logged, and the player goes on with the puzzles that are made here.
 */
function useOwnMistakes(library: GameLibrary): () => OwnMistake | undefined {
  const [games] = useState(() => recentFinishedGames(library));
  useSearch((signal) => analyseGames(library, games, signal), [games]);
  // The player may have deleted everything since the panel opened.
  const kept = games.filter(({ id }) => library.get(id));
  const mistakes = knownMistakes(kept).filter(({ mark }) => mark === "mistake");
  const findDue = () => dueMistake(puzzleProgress.value, mistakes, Date.now());
  const due = findDue();
  useSearch(due ? (signal) => loadMistakePuzzle(due, signal) : null, [due?.game]);
  return findDue;
}
