import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move, Position } from "../../engine";
import { dealName, variantName } from "../../game/labels";
import { searches } from "../../game/searches";
import { Dialog } from "../../ui/Dialog";
import { usePanel } from "../../ui/panels";
import {
  AnalysisBoardContent,
  type AnalysisState,
  keepTriedMoves,
  playOut,
  sequenceFrom,
  startAnalysis,
  triedMoves,
  tryMove,
} from "../analysis-board";
import { ActionButton, RetryButton, useSearch } from "../practice";
import { betterText, faultText, playedInGameText, sentences } from "./messages";
import type { Puzzle } from "./puzzle";
import { VerdictRemarks } from "./VerdictRemarks";

interface Props {
  /** At least one. */
  readonly puzzles: readonly Puzzle[];
  /** Called when the player has solved a puzzle, or asked for its answer. */
  readonly onAnswered?: (puzzle: Puzzle) => void;
  /** Called when the player has solved a puzzle with no wrong answer before. */
  readonly onSolvedAtFirstTry?: (puzzle: Puzzle) => void;
  /** If given, the last puzzle has Skip or Next in place of Done, and that button calls it. */
  readonly onNextAfterLast?: () => void;
  /** Shown under what is said about the puzzle. */
  readonly children?: ComponentChildren;
}

/** One go at a puzzle. */
interface Attempt {
  readonly puzzleIndex: number;
  /** The last of these moves is the one to judge. Any before it only put off the decision. */
  readonly answer?: readonly Move[];
  readonly isSolutionShown?: boolean;
}

/** Sets moves of past games as puzzles on the analysis board, and judges the player's answers. */
export const TryAgain = ({ title, ...props }: Props & { readonly title: string }): JSX.Element => (
  <Dialog title={title} class="practice analysis try-again">
    <TryAgainContent {...props} />
  </Dialog>
);

/** Try again without its frame. It goes in a `Dialog` with the same classes as above. */
export function TryAgainContent(props: Props): JSX.Element {
  const { puzzles, onAnswered, onSolvedAtFirstTry, onNextAfterLast } = props;
  const { close } = usePanel();
  const [{ puzzleIndex, answer, isSolutionShown }, setAttempt] = useState<Attempt>({
    puzzleIndex: 0,
  });
  const puzzle = puzzles[puzzleIndex] as Puzzle;
  const { reviewed, moveIndex, better, winningLine } = puzzle;
  const [position, played] = [positionOf(puzzle), reviewed.moves[moveIndex] as Move];
  const [state, update] = useState(() => puzzleOnBoard(puzzle));
  const missed = useRef(new Set<Puzzle>());

  const judge = (moves: readonly Move[], signal: AbortSignal) =>
    searches.judgeRetry(
      reviewed.start,
      reviewed.game.log,
      { moveIndex, moves, winningLine },
      signal,
    );
  const judging = useSearch(answer ? (signal) => judge(answer, signal) : null, [answer]);
  const verdict = judging.value;
  const isDecided = verdict?.kind === "right" || verdict?.kind === "wrong";
  const isSolving = !isSolutionShown && (!answer || verdict?.kind === "postponed");
  const isOver = isSolutionShown || verdict?.kind === "right";

  useLayoutEffect(() => {
    if (isDecided) update((current) => playOut(current, verdict.next));
    if (verdict?.kind === "postponed" && !verdict.isKept)
      update((current) => keepTriedMoves(current, triedMoves(current).length - 1));
    if (verdict?.kind === "right") onAnswered?.(puzzle);
    if (verdict?.kind === "wrong") missed.current.add(puzzle);
    if (verdict?.kind === "right" && !missed.current.has(puzzle)) onSolvedAtFirstTry?.(puzzle);
  }, [verdict]);

  const onMove = (move: Move) => {
    const tried = tryMove(state, move);
    update(tried);
    setAttempt({ puzzleIndex, answer: triedMoves(tried) });
  };
  const begin = (index: number) => {
    update(puzzleOnBoard(puzzles[index] as Puzzle));
    setAttempt({ puzzleIndex: index });
  };
  const showSolution = () => {
    update(puzzleOnBoard(puzzle, better.moves));
    setAttempt({ puzzleIndex, isSolutionShown: true });
    onAnswered?.(puzzle);
  };

  const remarks = () => {
    if (isSolutionShown) {
      return (
        <>
          <p class="played">
            {sentences(playedInGameText(position, played), faultText(puzzle.fault))}
          </p>
          <p class="better">{betterText(position, better)}</p>
        </>
      );
    }
    if (answer && verdict)
      return <VerdictRemarks puzzle={puzzle} answer={answer} verdict={verdict} />;
    if (judging.error) return <p class="error">{judging.error}</p>;
    if (answer)
      return (
        <p>
          {t({ message: "Checking your move…", comment: "The move just made is being judged." })}
        </p>
      );
    return (
      <>
        <h3>{winningLine ? t`Find the move that wins` : t`Find a better move`}</h3>
        <p class="played">{playedInGameText(position, played)}</p>
      </>
    );
  };

  const isLast = puzzleIndex === puzzles.length - 1;
  const goOnLabel = isOver
    ? t({ message: "Next", context: "puzzle" })
    : t({ message: "Skip", context: "puzzle" });
  const mayStartOver = verdict && !isOver && (state.variationCursor !== null || !isSolving);
  const actions = (
    <>
      {judging.error && <RetryButton key="retry" onClick={judging.retry} />}
      {mayStartOver && (
        <ActionButton key="again" primary={!isSolving} onClick={() => begin(puzzleIndex)}>
          {t({ message: "Once more", comment: "A button that starts the same puzzle again." })}
        </ActionButton>
      )}
      {!isOver && (
        <ActionButton key="show" onClick={showSolution}>
          {t({ message: "Show me", comment: "Shows the better move." })}
        </ActionButton>
      )}
      <ActionButton
        key="next"
        primary={isOver}
        onClick={isLast ? (onNextAfterLast ?? close) : () => begin(puzzleIndex + 1)}
      >
        {isLast && !onNextAfterLast ? t`Done` : goOnLabel}
      </ActionButton>
    </>
  );
  const isAtStart = state.moveIndex === 0 && !state.variationCursor;
  const source = [
    t`${{ game: variantName(reviewed.game) }}, move ${{ move: moveIndex + 1 }}`,
    dealName(reviewed.game),
    puzzles.length > 1 &&
      t({
        message: `${{ number: puzzleIndex + 1 }} of ${{ total: puzzles.length }}`,
        context: "puzzle",
      }),
  ];
  return (
    <AnalysisBoardContent
      state={state}
      update={update}
      arrows={{
        played: isAtStart ? played : undefined,
        better: isSolutionShown ? better.moves[state.moveIndex] : undefined,
      }}
      onMove={onMove}
      locked={!isSolving}
      canStep={isDecided || isSolutionShown === true}
      firstNumber={moveIndex + 1}
      actions={actions}
    >
      <div class="remarks" role="status">
        {remarks()}
      </div>
      <p class="note">{source.filter(Boolean).join(" · ")}</p>
      {props.children}
    </AnalysisBoardContent>
  );
}

const positionOf = ({ reviewed, moveIndex }: Puzzle) => reviewed.positions[moveIndex] as Position;

/**
 * The puzzle's position, with the solution, if it is given, as the main line. A lesson has already
 * counted as a peek, so only the other puzzles keep cards hidden that the game never showed.
 */
function puzzleOnBoard(puzzle: Puzzle, solution: readonly Move[] = []): AnalysisState {
  const unseen = puzzle.winningLine ? null : puzzle.reviewed.unseen;
  return startAnalysis(sequenceFrom(positionOf(puzzle), solution), 0, unseen);
}
