import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import type { Move } from "../../engine";
import { logHelp } from "../../game/help-log";
import { canStillSetRecord, noRecordWarning } from "../../game/shown-deals";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { pushPanel } from "../../ui/panels";
import {
  AnalysisBoard,
  allowUnseenCards,
  BestMoves,
  goToMove,
  leaveVariation,
  nextMove,
  shownPosition,
  startAnalysis,
  tryMove,
  type UpdateAnalysis,
  useAdvice,
  withheldMove,
} from "../analysis-board";
import { ActionButton, RetryButton, useSearch } from "../practice";
import type { FeatureProps } from "../props";
import { ChanceGraph } from "./ChanceGraph";
import { LostGameLesson, lessonTitle } from "./LostGameLesson";
import { PlayedMoveRemarks, TriedMoveRemarks } from "./MoveRemarks";
import { tryAgainLabel } from "./messages";
import { Overview } from "./Overview";
import { PlayOnButton } from "./PlayOnButton";
import { isPuzzle, type Puzzle, puzzlesOf } from "./puzzle";
import { type ReviewSoFar, runReview, toReviewedGame } from "./reviewed-game";
import { TryAgain } from "./TryAgain";
import "./review.css";

const NOT_STARTED: ReviewSoFar = { rows: [] };

interface Props extends FeatureProps {
  readonly game: SavedGame;
  /** The index of a move to open on, in place of the overview. */
  readonly startAt?: number;
}

/**
 * The review of one game, on the analysis board. A small screen shows either the overview of the
 * game or the remarks on one move, and a large one shows both.
 */
export function ReviewPanel({ game, startAt, ...page }: Props): JSX.Element {
  const { library } = page;
  const reviewed = useMemo(() => toReviewedGame(game), [game]);
  const { length } = reviewed.moves;
  const isWon = isWonGame(game);
  // A won game ends on an empty table, so its review opens on the deal.
  const [state, setState] = useState(() =>
    startAnalysis(reviewed, startAt ?? (isWon ? 0 : length), reviewed.unseen),
  );
  const [view, setView] = useState<"overview" | "move">(
    startAt === undefined ? "overview" : "move",
  );
  const update = useCallback<UpdateAnalysis>((change) => {
    setView("move");
    setState(change);
  }, []);
  /** The puzzles whose answers the player has found or asked for, by the index of their move. */
  const [answered, setAnswered] = useState<readonly number[]>([]);
  const showAnswer = (index: number) => setAnswered((others) => [...others, index]);

  const search = useSearch<ReviewSoFar>(
    (signal, report) => runReview(reviewed, signal, report),
    [reviewed],
  );
  const review = search.value ?? NOT_STARTED;
  const advice = useAdvice(state, game.log);
  // The review counts as a hint in the game's log from the moment that it has any result.
  const hasHelped = search.value !== undefined || advice.value !== undefined;
  useEffect(() => {
    if (hasHelped) logHelp(library, game.id, "hint");
  }, [hasHelped]);

  const { moveIndex, variationCursor } = state;
  const row = review.rows[moveIndex];
  const isAtPuzzle = !variationCursor && isPuzzle(review, moveIndex);
  // A move that has not been reviewed yet may turn out to be a puzzle, so its answer is hidden.
  const isAwaitingRow = !variationCursor && !row && moveIndex < length;
  const isAnswerHidden = isAwaitingRow || (isAtPuzzle && !answered.includes(moveIndex));
  const isWithheld = withheldMove(state) !== undefined;

  const select = (index: number) => update((current) => goToMove(current, index));
  const onTry = (move: Move) => update((current) => tryMove(current, move));
  const turnCardOver = () => {
    logHelp(library, game.id, "peek");
    update(allowUnseenCards);
  };
  const openLesson = () => pushPanel({ view: <LostGameLesson {...page} reviewed={reviewed} /> });
  // The puzzles are the selected move, followed by every later mistake.
  const openPuzzles = () => {
    const puzzles = puzzlesOf(
      reviewed,
      review.rows,
      ({ mark }, index) => index === moveIndex || (index > moveIndex && mark === "mistake"),
    );
    const onAnswered = (puzzle: Puzzle) => showAnswer(puzzle.moveIndex);
    pushPanel({
      view: <TryAgain title={tryAgainLabel()} puzzles={puzzles} onAnswered={onAnswered} />,
    });
  };

  const actionsAtCursor = () => {
    if (search.error) return <RetryButton key="retry" onClick={search.retry} />;
    if (variationCursor) {
      return [
        <ActionButton key="leave" primary onClick={() => update(leaveVariation)}>
          {t`Back to your moves`}
        </ActionButton>,
        isWithheld && (
          <ActionButton key="peek" onClick={turnCardOver}>
            {t({ message: "Turn it over", comment: "A button. “It” is a face-down card." })}
          </ActionButton>
        ),
      ];
    }
    if (isAtPuzzle && isAnswerHidden) {
      return [
        <ActionButton key="puzzle" primary onClick={openPuzzles}>
          {tryAgainLabel()}
        </ActionButton>,
        <ActionButton key="answer" onClick={() => showAnswer(moveIndex)}>
          {t({ message: "Show me", comment: "Shows the better move." })}
        </ActionButton>,
      ];
    }
    if (moveIndex === length) return null;
    return <PlayOnButton key="back" {...page} reviewed={reviewed} moveIndex={moveIndex} />;
  };

  const better = isAtPuzzle && !isAnswerHidden ? row?.better?.moves[0] : undefined;
  const canSetRecord = canStillSetRecord(library.get(game.id) ?? game, library.all());
  return (
    <AnalysisBoard
      title={t`Review`}
      class={`review ${search.error ? "has-failed" : `shows-${view}`}`}
      state={state}
      update={update}
      arrows={variationCursor ? {} : { played: nextMove(state), better }}
      onMove={onTry}
      markAt={(index) => review.rows[index]?.mark}
      timeline={
        <ChanceGraph review={review} length={length} moveIndex={moveIndex} onChange={select} />
      }
      actions={
        <>
          {actionsAtCursor()}
          {!variationCursor && !search.error && (
            <ActionButton class="to-overview" onClick={() => setView("overview")}>
              {t`Summary`}
            </ActionButton>
          )}
        </>
      }
    >
      <div class="overview">
        {!isWon && (
          <div class="lesson-offer">
            <ActionButton primary onClick={openLesson}>
              {lessonTitle()}
            </ActionButton>
            {canSetRecord && <p class="note">{noRecordWarning()}</p>}
          </div>
        )}
        {review.finished ? (
          <Overview review={review.finished} isWon={isWon} onSelect={select} />
        ) : (
          <p role="status">{search.error ?? t`Looking through your moves…`}</p>
        )}
        {!review.finished && !search.error && (
          <progress aria-label={t`Reviewing`} max={length || 1} value={review.rows.length} />
        )}
      </div>
      <div class="at-cursor">
        <div class="remarks" aria-live="polite">
          {variationCursor ? (
            <TriedMoveRemarks state={state} advice={advice.value} canSetRecord={canSetRecord} />
          ) : (
            <PlayedMoveRemarks state={state} review={review} isAnswerHidden={isAnswerHidden} />
          )}
          {advice.error && <p class="error">{advice.error}</p>}
        </div>
        {advice.error && <RetryButton onClick={advice.retry} />}
        {!isAnswerHidden && !isWithheld && !advice.error && (
          <BestMoves position={shownPosition(state)} best={advice.value?.best} onTry={onTry} />
        )}
      </div>
    </AnalysisBoard>
  );
}
