import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "../../engine";
import { logHelp } from "../../game/help-log";
import { backToLabel, describeMove } from "../../game/move-text";
import { searches, startPosition } from "../../game/searches";
import type { LosingMove, MoveMark, Review } from "../../search";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import type { Annotations } from "../../table";
import { formatPercent } from "../../ui/format";
import { IconButton } from "../../ui/IconButton";
import { pushPanel } from "../../ui/panels";
import { PracticeBoard, PracticePanel, RetryButton, useSearch } from "../practice";
import type { FeatureProps } from "../props";
import { ChanceGraph } from "./ChanceGraph";
import {
  betterText,
  endTitle,
  formatSigned,
  losingMoveText,
  luckText,
  markText,
  moveTitle,
  summaryText,
  totals,
  whyText,
} from "./messages";
import { Puzzles } from "./Puzzles";
import { puzzlesOf, type ReviewedGame, runReview, toReviewedGame } from "./reviewed-game";
import "./review.css";

const EMPTY_REVIEW: Review = { moves: [], end: 0, phase: "graph", progress: 0 };

/** The review of one game: a board, the graph of its chances, and a note on the selected move. */
export function ReviewPanel({
  game,
  ...props
}: FeatureProps & { readonly game: SavedGame }): JSX.Element {
  const { library, switcher, controller } = props;
  const reviewed = useMemo(() => toReviewedGame(game), [game]);
  const { length } = reviewed.line;
  const won = isWonGame(game);
  // The selected move, as the number of moves before it. A won game ends on an empty table, so its
  // review opens on the deal.
  const [moveIndex, setMoveIndex] = useState(won ? 0 : length);
  /** How often "Where was it lost?" has started the solver. It is above 1 only after a failure. */
  const [solverRequests, setSolverRequests] = useState(0);

  const {
    value: review = EMPTY_REVIEW,
    error,
    retry,
  } = useSearch<Review>((signal, report) => runReview(reviewed, signal, report), [reviewed]);
  const hasResults = review.moves.length > 0;
  useEffect(() => {
    if (hasResults) logHelp(library, game.id, "hint");
  }, [hasResults]);
  const findLosingMove = async (signal: AbortSignal) => {
    const found = await searches.findLosingMove(startPosition(game), reviewed.line, signal);
    logHelp(library, game.id, "peek");
    setMoveIndex((shown) => found?.move ?? shown);
    return found;
  };
  const solver = useSearch(solverRequests > 0 ? findLosingMove : null, [solverRequests]);
  /** Undefined until the solver has answered. Null if it could not name a move. */
  const losingMove = solver.value;
  const isSolverRunning = solverRequests > 0 && losingMove === undefined && !solver.error;
  const goToLosingMove = () => {
    if (losingMove !== undefined) setMoveIndex(losingMove?.move ?? moveIndex);
    else if (!isSolverRunning) setSolverRequests(solverRequests + 1);
  };
  const isAtLosingMove = losingMove !== undefined && (losingMove?.move ?? moveIndex) === moveIndex;

  const resumeFromHere = () => {
    switcher.resume(game.id);
    controller.backTo(moveIndex);
  };
  const openPuzzles = () => {
    const isWanted = (mark: MoveMark, index: number) =>
      index === moveIndex || (index > moveIndex && mark === "mistake");
    const puzzles = puzzlesOf(reviewed, review, isWanted);
    pushPanel({
      view: <Puzzles title={t({ message: "Try again", context: "puzzle" })} puzzles={puzzles} />,
    });
  };

  const position = reviewed.positions[moveIndex] as Position;
  const annotations = annotationsAt(
    reviewed,
    review,
    moveIndex,
    isAtLosingMove ? losingMove : null,
  );
  const isDone = review.phase === "done";
  return (
    <PracticePanel
      title={t`Review`}
      class="review"
      board={<PracticeBoard position={position} step={moveIndex} annotations={annotations} />}
    >
      <p class="summary" role="status">
        {error ?? (isDone ? summaryText(review, won) : t`Looking through your moves…`)}
      </p>
      <div class="graph-row">
        <IconButton
          name={t`Previous move`}
          icon="left"
          disabled={moveIndex === 0}
          onClick={() => setMoveIndex(moveIndex - 1)}
        />
        <ChanceGraph
          review={review}
          length={length}
          moveIndex={moveIndex}
          onChange={setMoveIndex}
        />
        <IconButton
          name={t`Next move`}
          icon="right"
          disabled={moveIndex === length}
          onClick={() => setMoveIndex(moveIndex + 1)}
        />
      </div>
      <Legend
        review={review}
        isRunning={!isDone && !error}
        moveIndex={moveIndex}
        onChange={setMoveIndex}
      />
      <div class="commentary" aria-live="polite">
        <MoveNote reviewed={reviewed} review={review} moveIndex={moveIndex} />
        {isAtLosingMove && <p class="deciding">{losingMoveText(losingMove, review)}</p>}
        {solver.error && <p class="error">{solver.error}</p>}
        {!won && isDone && moveIndex === length && solverRequests === 0 && (
          <p class="note">
            {t`Only the solver, which sees face-down cards, knows where a game was lost. A win with its help sets no record.`}
          </p>
        )}
      </div>
      <div class="row fill actions">
        {error && <RetryButton onClick={retry} />}
        {!error && review.moves[moveIndex]?.mark && (
          <button type="button" class="button primary" onClick={openPuzzles}>
            {t({ message: "Try again", context: "puzzle" })}
          </button>
        )}
        {!won && moveIndex < length && library.get(game.id) && (
          <button type="button" class="button" onClick={resumeFromHere}>
            {backToLabel(moveIndex)}
          </button>
        )}
        {!won && isDone && moveIndex === length && !isAtLosingMove && (
          <button
            type="button"
            class="button"
            aria-disabled={isSolverRunning}
            onClick={goToLosingMove}
          >
            {t({ message: "Where was it lost?", comment: "“It” is the game." })}
          </button>
        )}
      </div>
    </PracticePanel>
  );
}

function annotationsAt(
  { line }: ReviewedGame,
  review: Review,
  moveIndex: number,
  losingMove: LosingMove | null,
): Annotations {
  const isUnlucky = losingMove && "column" in losingMove && !review.moves[moveIndex]?.mark;
  const [better] = review.moves[moveIndex]?.better ?? [];
  return { played: line[moveIndex], better, exposed: isUnlucky ? losingMove : undefined };
}

interface LegendProps {
  readonly isRunning: boolean;
  readonly review: Review;
  readonly moveIndex: number;
  readonly onChange: (moveIndex: number) => void;
}

/** The totals of the graph's two colours, and a button for each marked move. */
function Legend({ review, isRunning, moveIndex, onChange }: LegendProps): JSX.Element {
  const { cost, luck } = totals(review);
  return (
    <>
      <dl class="totals">
        <div class="loss">
          <dt>
            {t({ message: "Your moves", comment: "Short. Beside what the player’s moves cost." })}
          </dt>
          <dd>{formatSigned(-cost)}</dd>
        </div>
        <div class="luck">
          <dt>{t({ message: "The cards", comment: "Short. Beside what luck gave or took." })}</dt>
          <dd>{formatSigned(luck)}</dd>
        </div>
      </dl>
      <div class="marks">
        {review.moves.map(
          ({ mark }, index) =>
            mark && (
              <button
                key={index}
                type="button"
                class={mark}
                aria-pressed={index === moveIndex}
                onClick={() => onChange(index)}
              >
                {markText(mark, index + 1)}
              </button>
            ),
        )}
        {isRunning && <progress aria-label={t`Reviewing`} value={review.progress} />}
      </div>
    </>
  );
}

interface MoveNoteProps {
  readonly reviewed: ReviewedGame;
  readonly review: Review;
  readonly moveIndex: number;
}

/** What the review says about the selected move. */
function MoveNote({ reviewed, review, moveIndex }: MoveNoteProps): JSX.Element {
  const [position, move] = [reviewed.positions[moveIndex] as Position, reviewed.line[moveIndex]];
  const reviewedMove = review.moves[moveIndex];
  const chance = reviewedMove?.chance ?? (review.phase === "graph" ? null : review.end);
  const title = move ? moveTitle(moveIndex + 1, reviewedMove) : endTitle(moveIndex);
  return (
    <>
      <h3>
        {title}{" "}
        <span class="note">
          {t({
            message: `${{ chance: formatPercent(chance) }} to win`,
            comment: "The chance of winning, as in “40% to win”.",
          })}
        </span>
      </h3>
      {move && (
        <p class="played">
          {t({
            message: `${{ move: describeMove(position, move) }}.`,
            comment: "Only ends a move’s description with a full stop.",
          })}{" "}
          {reviewedMove && (reviewedMove.why ? whyText(reviewedMove.why) : luckText(reviewedMove))}
        </p>
      )}
      {reviewedMove?.mark && reviewedMove.better[0] && (
        <p class="better">{betterText(position, reviewedMove.better[0])}</p>
      )}
    </>
  );
}
