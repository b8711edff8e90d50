import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  BoardError,
  boardOf,
  type InputBoard,
  isFullyKnown,
  positionOf,
  unnamedCards,
} from "../../boards";
import {
  type Card,
  hiddenCount,
  isSameMove,
  isWon,
  type Move,
  type Position,
  play,
} from "../../engine";
import { describeMove } from "../../game/move-text";
import { formatPercent } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { PracticeBoard, PracticePanel, RetryButton, useSearch } from "../practice";
import { adviceOn, type PositionAdvice } from "./advice";
import { boardOrError, type EditorCursor, slotsOf, withCard } from "./editing";
import { duplicateCardMessage } from "./messages";
import type { PositionHistory } from "./position-history";
import { ShareButton } from "./ShareButton";
import { TurnedCardQuestion } from "./TurnedCardQuestion";

/** An estimate is no proof, so it is never shown as 0%. */
const MIN_SHOWN_CHANCE = 0.001;

/** A move that is waiting for the player to name the card that it turns over. */
interface PendingTurn {
  readonly move: Move;
  readonly at: EditorCursor;
  /** The position before the move, once that card has its name. */
  readonly named?: InputBoard;
}

/** Shows the solver's advice on a position, and lets the player make moves from it. */
export function SolutionView({
  positionHistory,
}: {
  readonly positionHistory: PositionHistory;
}): JSX.Element {
  const board = positionHistory.board.value;
  const [pendingTurn, setPendingTurn] = useState<PendingTurn | null>(null);
  const [notice, setNotice] = useState("");
  // Positions are cached so that each card keeps its identity, which the animation needs. Advice
  // is cached so that following the suggested moves needs no new search.
  const positions = useMemo(() => new WeakMap<InputBoard, Position>(), []);
  const adviceCache = useMemo(() => new WeakMap<InputBoard, PositionAdvice>(), []);
  function positionFor(each: InputBoard): Position {
    const position = positions.get(each) ?? positionOf(each);
    positions.set(each, position);
    return position;
  }

  const position = positionFor(pendingTurn?.named ?? board);
  const isSettled = adviceCache.has(board) || isWon(position);
  const answer = useSearch(isSettled ? null : (signal) => adviceOn(board, signal), [board]);
  if (answer.value) adviceCache.set(board, answer.value);
  const advice = adviceCache.get(board);
  const next = advice?.moves[0];

  function makeMove(move: Move, from = board): void {
    setNotice("");
    const reached = play(positionFor(from), move);
    const pile = move.kind === "fromFoundation" ? move.target : move.source;
    const at = { pile, index: reached.columns[pile]?.down ?? 0 };
    if (slotsOf(from, pile)[at.index]?.card === null) {
      setPendingTurn({ move, at });
      return;
    }
    const after = boardAfterMove(from, reached);
    positions.set(after, reached);
    if (advice && isSameMove(move, next) && advice.moves.length > 1) {
      adviceCache.set(after, { ...advice, moves: advice.moves.slice(1) });
    }
    setPendingTurn(null);
    positionHistory.push(after);
  }
  function nameTurnedCard(asked: PendingTurn, card: Card): void {
    const drafted = withCard(board, asked.at, card);
    const named = boardOrError(drafted);
    if (named instanceof BoardError) setNotice(duplicateCardMessage(board, drafted) ?? "");
    else setPendingTurn({ ...asked, named });
  }
  // The board is drawn once with the card in its place, so that only the move is animated.
  useLayoutEffect(
    () => pendingTurn?.named && makeMove(pendingTurn.move, pendingTurn.named),
    [pendingTurn],
  );

  // After the player has named a card, the focus goes to the Move button.
  const moveButton = useRef<HTMLButtonElement>(null);
  const wasAsking = useRef(false);
  useLayoutEffect(() => {
    if (wasAsking.current && !pendingTurn) moveButton.current?.focus();
    wasAsking.current = pendingTurn !== null;
  }, [pendingTurn]);

  function back(): void {
    setNotice("");
    if (pendingTurn) setPendingTurn(null);
    else positionHistory.undo();
  }

  const table = (
    <PracticeBoard
      position={position}
      step={positionHistory.steps.value}
      annotations={{ hinted: pendingTurn?.move ?? next }}
      locked={pendingTurn !== null}
      mayShow={(reached) => hiddenCount(reached) === hiddenCount(position)}
      onMove={(move) => makeMove(move)}
    />
  );
  const [verdict, reason] = isWon(position)
    ? [t`Every card is home.`, ""]
    : advice
      ? adviceMessages(advice, board)
      : [answer.error ? t`The solver could not answer` : t`Asking the solver…`, answer.error];
  return (
    <PracticePanel title={t`Solver`} class={pendingTurn ? "solver asking" : "solver"} board={table}>
      {pendingTurn ? (
        <TurnedCardQuestion
          key="question"
          message={
            notice ||
            t`${{ move: describeMove(position, pendingTurn.move) }}. Which card turns over?`
          }
          isProblem={notice !== ""}
          free={unnamedCards(board)}
          onCard={(card) => nameTurnedCard(pendingTurn, card)}
          onCancel={back}
        />
      ) : (
        <>
          <div class="commentary" role="status">
            <h3>{verdict}</h3>
            {next && <p class="next-move">{t`Next: ${{ move: describeMove(position, next) }}.`}</p>}
            <p class="note">{notice || reason}</p>
            {answer.error && <RetryButton onClick={answer.retry} />}
          </div>
          <div class="row actions">
            <button type="button" class="button" onClick={() => positionHistory.edit()}>
              {t({ message: "Edit", comment: "A short button: change the position's cards." })}
            </button>
            <ShareButton positionHistory={positionHistory} onMessage={setNotice} />
            <IconButton
              name={t`Undo`}
              icon="undo"
              disabled={positionHistory.steps.value === 0}
              onClick={back}
            />
            <button
              ref={moveButton}
              type="button"
              class="button primary"
              aria-disabled={!next}
              onClick={() => next && makeMove(next)}
            >
              {t({ message: "Move", comment: "A short button: make the move that is shown." })}
              <Icon name="right" />
            </button>
          </div>
        </>
      )}
    </PracticePanel>
  );
}

/** The board after a move. No face-down card has moved, so the unknown ones are where they were. */
function boardAfterMove(before: InputBoard, reached: Position): InputBoard {
  const after = boardOf(reached);
  const columns = after.columns.map((slots, pile) =>
    slots.map((slot, index) => (slot.isDown ? (slotsOf(before, pile)[index] ?? slot) : slot)),
  );
  return { ...after, columns };
}

function adviceMessages(
  { kind, moves, chance = 0 }: PositionAdvice,
  board: InputBoard,
): [string, string] {
  const count = moves.length;
  switch (kind) {
    case "winnable":
      return [
        plural(count, { one: "This can be won in # move", other: "This can be won in # moves" }),
        t`Step through the win, or try moves of your own.`,
      ];
    case "unwinnable":
      return [
        t`This cannot be won`,
        isFullyKnown(board)
          ? t`The solver proved that no way of playing it wins.`
          : t`That is proven, whatever the unknown cards are.`,
      ];
    case "unknown":
      return [t`Not sure`, t`The search ran out before it found a win or ruled one out.`];
    case "no plan":
      return [t`Not sure`, t`No useful move in sight.`];
    case "plan":
      return [
        t`Chance of winning: ${{ chance: formatPercent(Math.max(chance, MIN_SHOWN_CHANCE)) }}`,
        plural(count, {
          one: "An estimate, for play without undo. The best plan turns a card over in # move.",
          other: "An estimate, for play without undo. The best plan turns a card over in # moves.",
        }),
      ];
  }
}
