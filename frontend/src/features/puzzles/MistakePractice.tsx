/** The puzzles that Statistics opens: the player's mistakes of one kind, and nothing else. */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { analyseGames } from "../../game/analysed-games";
import type { MistakeKind } from "../../game/review-figures";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { pushPanel } from "../../ui/panels";
import { useSearch } from "../practice";
import type { FeatureProps } from "../props";
import { presentMistake } from "./loading";
import { MistakeBoard } from "./MistakeBoard";
import { knownMistakes, type OwnMistake } from "./own-mistakes";
import { PuzzleDialog } from "./PuzzleDialog";
import { unsolvedMistakes } from "./progress";
import { puzzleProgress } from "./stored-progress";

/** A round is short enough to finish. What is left over is offered the next time. */
const MAX_IN_ROUND = 10;

interface MistakeFilter {
  readonly kind: MistakeKind;
  /** The games to take them from, newest first. None may be in progress. */
  readonly games: readonly SavedGame[];
}

/** Opens a round of those mistakes over whatever is open. */
export const openMistakePuzzles = ({ library }: FeatureProps, filter: MistakeFilter): void =>
  pushPanel({ view: <MistakePractice library={library} filter={filter} /> });

interface Props {
  readonly library: GameLibrary;
  readonly filter: MistakeFilter;
}

function MistakePractice({ library, filter }: Props): JSX.Element {
  // The whole round is chosen before its first puzzle is shown, so that its count never changes.
  const choosing = useSearch((signal) => chooseRound(library, filter, signal), [filter]);
  const round = choosing.value ?? [];
  const [index, setIndex] = useState(0);
  const load = async (signal: AbortSignal) => {
    const wanted = round[index];
    return { mistake: wanted && (await presentMistake(library, wanted, signal)) };
  };
  const loading = useSearch(choosing.value ? load : null, [choosing.value, index]);
  const failedChoice = { error: choosing.error, retry: choosing.retry };
  const onNext = index + 1 < round.length ? () => setIndex(index + 1) : undefined;
  const count = t({
    message: `${{ number: index + 1 }} of ${{ total: round.length }}`,
    context: "puzzle",
  });
  return (
    <PuzzleDialog loading={choosing.error ? failedChoice : loading}>
      {({ mistake }) =>
        mistake ? (
          <MistakeBoard key={mistake.id} mistake={mistake} onNext={onNext}>
            {round.length > 1 && <p class="note">{count}</p>}
          </MistakeBoard>
        ) : (
          <p class="puzzle-waiting">{t`There are no more mistakes of this kind to practise.`}</p>
        )
      }
    </PuzzleDialog>
  );
}

/** Solved mistakes come back only when no other of this kind is left. */
async function chooseRound(
  library: GameLibrary,
  { kind, games }: MistakeFilter,
  signal: AbortSignal,
): Promise<OwnMistake[]> {
  await analyseGames(library, games, signal);
  const all = knownMistakes(games).filter((mistake) => mistake.kind === kind);
  const unsolved = unsolvedMistakes(puzzleProgress.peek(), all);
  return (unsolved.length > 0 ? unsolved : all).slice(0, MAX_IN_ROUND);
}
