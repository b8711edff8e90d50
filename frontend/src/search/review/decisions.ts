/** Replays a log into the decisions of its line, each with what the player knew at that time. */
import { hiddenCount, type Move, type Position, play, RuleError } from "../../engine";
import { type PositionView, type SeenGame, type ViewedLine, viewOf } from "../view";
import { reshuffler } from "./reshuffle";

/** A position of the line as the player last faced it: just before the move that stands. */
export interface Decision {
  /** Its unseen cards are made up, so give a search the result of `viewAt`, never this. */
  readonly position: Position;
  /** By column: how many cards had never been seen. */
  readonly unseen: readonly number[];
  /** The decision before, and the move that was made there. Null at the start. */
  readonly previous: { readonly decision: Decision; readonly move: Move } | null;
  /** Whether a hint was asked for here, or at the position from which undos led here. */
  readonly isHintAsked: boolean;
  /** Whether the solver had been asked at any time before. */
  readonly isAfterPeek: boolean;
  /** The position from which undos led here, if the player has made no move since. */
  readonly undoneFrom: Decision | null;
}

export const viewAt = ({ position, unseen }: Decision): PositionView => viewOf(position, unseen);

export const unseenCount = ({ unseen }: Decision): number =>
  unseen.reduce((sum, count) => sum + count, 0);

/** The column in which the move that led here turned a card over, or -1. */
export function turnedColumn({ position, previous }: Decision): number {
  if (!previous || hiddenCount(previous.decision.position) === hiddenCount(position)) return -1;
  return previous.move.kind === "fromFoundation" ? -1 : previous.move.source;
}

/** Whether the move that led here turned over a card that had never been seen. */
export function followsNewCard(decision: Decision): boolean {
  const column = turnedColumn(decision);
  const unseenBefore = decision.previous?.decision.unseen[column] ?? 0;
  return unseenBefore > (decision.position.columns[column]?.down ?? 0);
}

/** Throws a `RuleError` if the move is illegal. */
export function decisionAfter(decision: Decision, move: Move): Decision {
  const position = play(decision.position, move);
  return {
    position,
    unseen: position.columns.map(({ down }, at) => Math.min(down, decision.unseen[at] ?? down)),
    previous: { decision, move },
    isHintAsked: false,
    isAfterPeek: decision.isAfterPeek,
    undoneFrom: null,
  };
}

/** The decision that the player faces at the end of the log. */
export function lastDecision({ start, log }: SeenGame): Decision {
  const position = reshuffler(start)();
  let current: Decision = {
    position,
    unseen: position.columns.map(({ down }) => down),
    previous: null,
    isHintAsked: false,
    isAfterPeek: false,
    undoneFrom: null,
  };
  for (const entry of log) {
    if (entry === "hint") current = { ...current, isHintAsked: true };
    else if (entry === "peek") current = { ...current, isAfterPeek: true };
    else if (entry === "undo") current = undone(current);
    else if (entry !== "resign") current = decisionAfter(current, entry);
  }
  return current;
}

function undone(current: Decision): Decision {
  if (!current.previous) throw new RuleError("illegal_move", "There is no move to undo.");
  const { decision } = current.previous;
  return {
    ...decision,
    unseen: current.unseen,
    isHintAsked: decision.isHintAsked || current.isHintAsked,
    isAfterPeek: current.isAfterPeek,
    undoneFrom: current.undoneFrom ?? current,
  };
}

/**
 * Returns the line's decisions in order, ending with `last`. They begin at the latest one for which
 * `isFirst` is true, or else at the start of the game.
 */
export function decisionsUpTo(
  last: Decision,
  isFirst?: (decision: Decision) => boolean,
): Decision[] {
  const decisions = [last];
  for (let at = last; at.previous && !isFirst?.(at); at = at.previous.decision)
    decisions.push(at.previous.decision);
  return decisions.reverse();
}

/** What the page would send for a hint at this decision. */
export function viewedLineAt(last: Decision): ViewedLine {
  const decisions = decisionsUpTo(last);
  return {
    line: decisions.flatMap(({ previous }) => previous?.move ?? []),
    views: decisions.map(({ position }) => viewOf(position, last.unseen)),
  };
}
