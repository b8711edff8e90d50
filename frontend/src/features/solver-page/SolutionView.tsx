import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type InputBoard, isFullyKnown, positionOf, unnamedCards } from "../../boards";
import type { Card, Move } from "../../engine";
import { describeMove } from "../../game/move-text";
import { rememberSolvedPosition } from "../../game/shown-deals";
import { Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import {
  AnalysisBoardContent,
  afterCursorRests,
  BestMoves,
  canStepBack,
  goToMove,
  step,
  tryMove,
  type UpdateAnalysis,
} from "../analysis-board";
import { RetryButton, useSearch } from "../practice";
import { type AdviceCache, adviceKey, bestMovesAt, type PositionAdvice } from "./advice";
import { rulesSentence, takeBackWarning, verdictExplanation, verdictHeading } from "./advice-text";
import { type CardRefusal, duplicateCardMessage, type SwapOffer, swapOffers } from "./duplicates";
import { type EditorCursor, firstOpenPlace, slotsOf, withCard, withTurningMove } from "./editing";
import { Keypad } from "./Keypad";
import { editingState, type SolverPageState } from "./page-state";
import type { PositionHistory } from "./position-history";
import { shownSolutionOf, withAnalysisChange, withStartBoard, withTakeBacks } from "./solution";
import { TurnedCardQuestion } from "./TurnedCardQuestion";
import "./solution-view.css";

interface Props {
  readonly positionHistory: PositionHistory;
  readonly adviceCache: AdviceCache;
  /** What the panel has to say, for example that the link was copied. */
  readonly notice: string;
  readonly onLoad: () => void;
  /** Called before the editor opens at a card that the player must name. */
  readonly onEditAt: (cursor: EditorCursor) => void;
}

/** The solver's advice on a position, on the analysis board. */
export function SolutionView(props: Props): JSX.Element {
  const { positionHistory, adviceCache, notice } = props;
  const state = positionHistory.state.value;
  const startBoard = positionHistory.board.value;
  const shown = useMemo(() => shownSolutionOf(state), [state]);
  const { question, position, board } = shown;

  const positionKey = adviceKey(shown);
  const advice = question ? undefined : adviceCache.get(shown);
  const needsSearch = !question && !advice;
  const adviceSearch = useSearch(
    needsSearch ? (signal) => adviceCache.search(shown, signal) : null,
    [positionKey, needsSearch],
  );
  const next = advice?.moves[0];
  const findBestMoves = async (signal: AbortSignal) => {
    await afterCursorRests(signal);
    return bestMovesAt(shown, advice as PositionAdvice, signal);
  };
  const best = useSearch(next ? findBestMoves : null, [positionKey, JSON.stringify(next)]);
  const hasVerdict = advice !== undefined && isFullyKnown(startBoard);
  // This is stored before the verdict is painted, since the player may leave the page at once.
  useLayoutEffect(() => {
    if (hasVerdict) rememberSolvedPosition(positionOf(startBoard));
  }, [hasVerdict, state.cards]);

  // Keys can arrive faster than the panel renders, so this reads the state afresh.
  const update = useCallback<UpdateAnalysis>((change) => {
    const now = positionHistory.state.value;
    if (!now.solution) return;
    const suggested = adviceCache.get(shownSolutionOf(now))?.moves ?? [];
    positionHistory.push(withAnalysisChange(now, suggested, change));
  }, []);
  const onTry = (move: Move) => {
    if (positionHistory.state.value === state) update((analysis) => tryMove(analysis, move));
  };

  // A named card takes the place of a placeholder. The board is drawn once with it there, before the
  // move is made, so that only the move is animated.
  const [answered, setAnswered] = useState<SolverPageState | null>(null);
  useLayoutEffect(() => {
    if (!answered) return;
    positionHistory.push(answered);
    setAnswered(null);
  }, [answered]);
  const [refusal, setRefusal] = useState<CardRefusal & { readonly state: SolverPageState }>();
  const answerWith = (named: InputBoard) => setAnswered(withStartBoard(state, named));

  function nameTurnedCard(at: EditorCursor, card: Card): void {
    const message = duplicateCardMessage(board, withCard(board, at, card));
    if (message) setRefusal({ state, message, offers: swapOffers(board, at, card) });
    else answerWith(withCard(startBoard, at, card));
  }
  function swap(move: Move, { from, apply }: SwapOffer): void {
    if (slotsOf(board, from.pile)[from.index]?.isDown) answerWith(apply(startBoard));
    else {
      // A face-up card was wrong, so the moves so far may be too. The editor asks for that card. It
      // shows the move as made, because the player has made it to see the card that turned over.
      const corrected = withTurningMove(apply(board), position, move);
      props.onEditAt(firstOpenPlace(corrected));
      positionHistory.push(editingState(corrected, state.rule));
    }
  }

  // After the editor or the question about a card, the focus goes to the Move button.
  const moveButton = useRef<HTMLButtonElement>(null);
  const wasAsking = useRef(false);
  useLayoutEffect(() => {
    const isFocusLost = wasAsking.current || document.activeElement === document.body;
    if (isFocusLost && !question) moveButton.current?.focus();
    wasAsking.current = question !== null;
  }, [question]);

  const analysis = useMemo(
    () =>
      answered
        ? step(shownSolutionOf(answered).analysis, -1)
        : shownSolutionOf(state, advice?.moves).analysis,
    [state, answered, advice === undefined],
  );
  const analysisBoardProps = { state: analysis, update, onMove: onTry, numberedColumns: true };

  if (question) {
    const { move, at } = question;
    return (
      <AnalysisBoardContent
        {...analysisBoardProps}
        arrows={{ hinted: move }}
        locked
        canStep={false}
        actions={<Keypad free={unnamedCards(board)} onCard={(card) => nameTurnedCard(at, card)} />}
      >
        <p class="panel-notice" role="status">
          {notice}
        </p>
        <TurnedCardQuestion
          move={describeMove(position, move)}
          column={at.pile + 1}
          refusal={refusal?.state === state ? refusal : undefined}
          onSwap={(offer) => swap(move, offer)}
          onCancel={() => positionHistory.undo()}
        />
      </AnalysisBoardContent>
    );
  }

  const lastSearch = advice ? best : adviceSearch;
  const waitingHeading = adviceSearch.error
    ? t`The solver could not answer`
    : t`Asking the solver…`;
  const warning = advice && takeBackWarning(advice, board);
  const actions = (
    <>
      <button type="button" class="button" onClick={() => positionHistory.edit()}>
        {t({ message: "Edit", comment: "A short button: change the position's cards." })}
      </button>
      <button type="button" class="button" onClick={props.onLoad}>
        {t({ message: "Load", comment: "A short button: paste or open a position." })}
      </button>
      <button
        type="button"
        class="button to-start"
        aria-label={t`Back to the start`}
        aria-disabled={!canStepBack(analysis)}
        onClick={() => update((current) => goToMove(current, 0))}
      >
        <Icon name="toStart" />
        <span>{t`Back to the start`}</span>
      </button>
      <button
        ref={moveButton}
        type="button"
        class="button primary"
        aria-disabled={!next}
        onClick={() => next && onTry(next)}
      >
        {t({ message: "Move", comment: "A short button: make the move that is shown." })}
      </button>
    </>
  );
  return (
    <AnalysisBoardContent {...analysisBoardProps} arrows={{ hinted: next }} actions={actions}>
      <div class="verdict" role="status">
        <h3>{advice ? verdictHeading(advice) : waitingHeading}</h3>
        {notice && <p class="panel-notice">{notice}</p>}
        {warning && <p class="take-back-warning">{warning}</p>}
        {next && <p class="next-move">{t`Next: ${{ move: describeMove(position, next) }}.`}</p>}
        <p class="note">
          <span>{rulesSentence(startBoard.variant, state.rule)}</span>{" "}
          <span>{advice && verdictExplanation(advice, board)}</span>
        </p>
        {lastSearch.error && <p class="error">{lastSearch.error}</p>}
      </div>
      {lastSearch.error && <RetryButton onClick={lastSearch.retry} />}
      {next && !best.error && <BestMoves position={position} best={best.value} onTry={onTry} />}
      {startBoard.variant.allowsTakeBack && (
        <Switch
          key="take-backs"
          label={t`Let cards come back from the foundations`}
          note={t`The programs KPatience and PySolFC do not allow this.`}
          checked={state.rule === "allowed"}
          onChange={(isOn) => positionHistory.push(withTakeBacks(state, isOn))}
        />
      )}
    </AnalysisBoardContent>
  );
}
