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
import { type Card, isSameMove, isWon, type Move, type Position, play } from "../../engine";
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
const LEAST_CHANCE = 0.001;

/** A move that waits to hear which card it turns over. */
interface Turning {
  readonly move: Move;
  readonly at: EditorCursor;
  /** The position before the move, once that card has its name. */
  readonly named?: InputBoard;
}

/** Says what a position is worth, and plays on from it on a practice board. */
export function SolutionView({ bench }: { readonly bench: PositionHistory }): JSX.Element {
  const board = bench.board.value;
  const [turning, setTurning] = useState<Turning | null>(null);
  const [remark, setRemark] = useState("");
  // Each card keeps its identity from move to move, and a line that is followed needs no new search.
  const positions = useMemo(() => new WeakMap<InputBoard, Position>(), []);
  const advised = useMemo(() => new WeakMap<InputBoard, PositionAdvice>(), []);
  const laidOut = (each: InputBoard): Position =>
    positions.get(each) ?? (positions.set(each, positionOf(each)).get(each) as Position);

  const position = laidOut(turning?.named ?? board);
  const isSettled = advised.has(board) || isWon(position);
  const answer = useSearch(isSettled ? null : (signal) => adviceOn(board, signal), [board]);
  if (answer.value) advised.set(board, answer.value);
  const advice = advised.get(board);
  const next = advice?.moves[0];

  function make(move: Move, from = board): void {
    setRemark("");
    const reached = play(laidOut(from), move);
    const pile = move.kind === "fromFoundation" ? move.target : move.source;
    const at = { pile, index: reached.columns[pile]?.down ?? 0 };
    if (slotsOf(from, pile)[at.index]?.card === null) {
      setTurning({ move, at });
      return;
    }
    const after = keepingUnknown(from, reached);
    positions.set(after, reached);
    if (advice && isSameMove(move, next) && advice.moves.length > 1) {
      advised.set(after, { ...advice, moves: advice.moves.slice(1) });
    }
    setTurning(null);
    bench.push(after);
  }
  function name(asked: Turning, card: Card): void {
    const drafted = withCard(board, asked.at, card);
    const named = boardOrError(drafted);
    if (named instanceof BoardError) setRemark(duplicateCardMessage(board, drafted) ?? "");
    else setTurning({ ...asked, named });
  }
  // The board is drawn once with the card in its place, so that only the move is animated.
  useLayoutEffect(() => turning?.named && make(turning.move, turning.named), [turning]);

  // Whoever has answered a question goes on from the button that makes the next move.
  const mover = useRef<HTMLButtonElement>(null);
  const wasAsking = useRef(false);
  useLayoutEffect(() => {
    if (wasAsking.current && !turning) mover.current?.focus();
    wasAsking.current = turning !== null;
  }, [turning]);

  function back(): void {
    setRemark("");
    if (turning) setTurning(null);
    else bench.undo();
  }

  const table = (
    <PracticeBoard
      position={position}
      step={bench.steps.value}
      annotations={{ hinted: turning?.move ?? next }}
      locked={turning !== null}
      neverTurnsCardsOver
      onMove={(move) => make(move)}
    />
  );
  const [verdict, reason] = isWon(position)
    ? [t`Every card is home.`, ""]
    : advice
      ? adviceWords(advice, board)
      : [answer.error ? t`The solver could not answer` : t`Asking the solver…`, answer.error];
  return (
    <PracticePanel title={t`Solver`} class={turning ? "solver asking" : "solver"} board={table}>
      {turning ? (
        <TurnedCardQuestion
          key="question"
          words={
            remark || t`${{ move: describeMove(position, turning.move) }}. Which card turns over?`
          }
          isProblem={remark !== ""}
          free={unnamedCards(board)}
          onCard={(card) => name(turning, card)}
          onCancel={back}
        />
      ) : (
        <>
          <div class="commentary" role="status">
            <h3>{verdict}</h3>
            {next && <p class="next-move">{t`Next: ${{ move: describeMove(position, next) }}.`}</p>}
            <p class="note">{remark || reason}</p>
            {answer.error && <RetryButton onClick={answer.retry} />}
          </div>
          <div class="row actions">
            <button type="button" class="button" onClick={() => bench.edit()}>
              {t({ message: "Edit", comment: "A short button: change the position's cards." })}
            </button>
            <ShareButton bench={bench} onSaid={setRemark} />
            <IconButton
              name={t`Undo`}
              icon="undo"
              disabled={bench.steps.value === 0}
              onClick={back}
            />
            <button
              ref={mover}
              type="button"
              class="button primary"
              aria-disabled={!next}
              onClick={() => next && make(next)}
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
function keepingUnknown(before: InputBoard, reached: Position): InputBoard {
  const after = boardOf(reached);
  const columns = after.columns.map((slots, pile) =>
    slots.map((slot, index) => (slot.isDown ? (slotsOf(before, pile)[index] ?? slot) : slot)),
  );
  return { ...after, columns };
}

function adviceWords(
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
        t`Chance of winning: ${{ chance: formatPercent(Math.max(chance, LEAST_CHANCE)) }}`,
        plural(count, {
          one: "An estimate, for play without undo. The best plan turns a card over in # move.",
          other: "An estimate, for play without undo. The best plan turns a card over in # moves.",
        }),
      ];
  }
}
