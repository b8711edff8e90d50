/** What the review says about the move at the cursor: one that was played, or one that is tried. */
import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { Move, Position } from "../../engine";
import { noRecordWarning } from "../../game/shown-deals";
import type { CursorAdvice } from "../../search";
import { formatPercent } from "../../ui/format";
import { type AnalysisState, nextMove, shownPosition, withheldMove } from "../analysis-board";
import { chanceAt } from "./graph";
import {
  betterText,
  effectText,
  fallFigures,
  faultText,
  moveTitle,
  playedText,
  sentences,
  triedText,
} from "./messages";
import { isPuzzle } from "./puzzle";
import type { ReviewSoFar } from "./reviewed-game";

interface PlayedProps {
  readonly state: AnalysisState;
  readonly review: ReviewSoFar;
  /** If true, nothing is said that would give the better move away. */
  readonly isAnswerHidden: boolean;
}

export function PlayedMoveRemarks({ state, review, isAnswerHidden }: PlayedProps): JSX.Element {
  const { moveIndex } = state;
  const [position, move, row] = [shownPosition(state), nextMove(state), review.rows[moveIndex]];
  if (!move) {
    const [moves, chance] = [moveIndex, chanceAt(review, moveIndex)];
    return (
      <>
        <h3>{t`After ${plural(moves, { one: "# move", other: "# moves" })}`}</h3>
        {chance !== null && <p>{t`Chance of winning: ${{ chance: formatPercent(chance) }}`}</p>}
      </>
    );
  }
  const effect = row && effectText(row);
  const better = isPuzzle(review, moveIndex) && !isAnswerHidden ? row?.better : null;
  const fault = better || row?.reason?.kind === "already-lost" ? row?.reason : null;
  return (
    <>
      <h3>
        {moveTitle(moveIndex + 1, row?.mark)}{" "}
        {row && better && <span class="figure">{fallFigures(row)}</span>}
      </h3>
      <p class="played">
        {sentences(
          playedText(position, move),
          fault ? faultText(fault) : "",
          !better && effect?.byMove,
        )}
      </p>
      {better && <p class="better">{betterText(position, better)}</p>}
      {effect?.byCard && !better && <p>{effect.byCard}</p>}
      {isAnswerHidden && row && <p class="note">{t`There was a better move. Can you find it?`}</p>}
    </>
  );
}

interface TriedProps {
  readonly state: AnalysisState;
  readonly advice: CursorAdvice | undefined;
  /** Whether seeing a face-down card would still cost the player anything. */
  readonly canSetRecord: boolean;
}

export function TriedMoveRemarks({ state, advice, canSetRecord }: TriedProps): JSX.Element | null {
  if (!state.variationCursor) return null;
  const { variation, depth } = state.variationCursor;
  const position = variation.positions[depth - 1] as Position;
  const row = advice?.tried[depth - 1];
  const effect = row && effectText(row);
  const fault = row?.mark && row.reason ? faultText(row.reason) : "";
  return (
    <>
      <p class="tried">
        {sentences(triedText(position, variation.moves[depth - 1] as Move), fault, effect?.byMove)}
      </p>
      {effect?.byCard && <p>{effect.byCard}</p>}
      {withheldMove(state) && (
        <>
          <p>{t`This move turns over a card that you never saw. Do you want to see it?`}</p>
          {canSetRecord && <p class="note">{noRecordWarning()}</p>}
        </>
      )}
    </>
  );
}
