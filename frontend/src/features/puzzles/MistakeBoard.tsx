import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { isWonGame } from "../../sync/core/record";
import { TryAgainContent } from "../review";
import type { LoadedMistake } from "./loading";
import { afterMistakeSolved } from "./progress";
import { recordProgress } from "./stored-progress";

interface Props {
  readonly mistake: LoadedMistake;
  /** Without it, the last button closes the panel. */
  readonly onNext?: () => void;
  readonly children: ComponentChildren;
}

/** One of the player's own mistakes, in the review's Try again. Give each its own `key`. */
export const MistakeBoard = ({ mistake, onNext, children }: Props): JSX.Element => (
  <TryAgainContent
    puzzles={[mistake.puzzle]}
    onSolvedAtFirstTry={() => recordProgress(afterMistakeSolved, mistake.id)}
    onNextAfterLast={onNext}
  >
    {children}
    {!isWonGame(mistake.puzzle.reviewed.game) && (
      <p class="note">{t`If you resume that game, looking at this counts as a hint.`}</p>
    )}
  </TryAgainContent>
);
