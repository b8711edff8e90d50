/** Asks the searches about a position: for a verdict if every card is known, else for a plan. */
import { formatPositionLink, isFullyKnown } from "../../boards";
import { isWon, type Move, type Position, withoutTakeBacks } from "../../engine";
import { searches } from "../../game/searches";
import type { MoveWithChance } from "../../search";
import { sequenceFrom } from "../analysis-board";
import { findPreferredPlan } from "./plan";
import { boardAfterMoves, movesAfterCursor, type ShownSolution, unseenCounts } from "./solution";
import { findVerdict, hasTakeBack } from "./verdict";

export interface PositionAdvice {
  readonly kind: "winnable" | "unwinnable" | "unknown" | "plan" | "no plan";
  /** A win, or a plan that ends as an unknown card turns over. */
  readonly moves: readonly Move[];
  /** The estimated chance of winning, from 0 to 1. Only a plan has one. */
  readonly chance?: number;
  /** Whether it is proven that there is no win without a take-back, though there is or may be with. */
  readonly needsTakeBack: boolean;
}

type AdvisedPosition = Pick<ShownSolution, "position" | "board">;

/** Tells apart positions that need different advice. */
export const adviceKey = ({ board, position }: AdvisedPosition): string =>
  formatPositionLink(board, position.variant.allowsTakeBack ? "allowed" : "no-take-backs");

/** Keeps the advice that was found, so that following it needs no new search. */
export class AdviceCache {
  readonly #byKey = new Map<string, PositionAdvice>();

  /** The advice at the cursor, or undefined if it takes a search. */
  get(shown: ShownSolution): PositionAdvice | undefined {
    const moves = movesAfterCursor(shown.analysis);
    const { main, variationCursor } = shown.analysis;
    const end = (variationCursor?.variation ?? main).positions.at(-1) as Position;
    // A listed win stays the advice, even after a reload, unless one without a take-back may exist.
    if (isWon(end) && !hasTakeBack(moves)) return { kind: "winnable", moves, needsTakeBack: false };
    return this.#byKey.get(adviceKey(shown));
  }

  /** Searches, and keeps the advice for this position and for each that its moves lead through. */
  async search(shown: ShownSolution, signal: AbortSignal): Promise<PositionAdvice> {
    const advice = await adviceOn(shown, signal);
    const { positions } = sequenceFrom(shown.position, advice.moves);
    for (const [made, position] of positions.slice(0, advice.moves.length || 1).entries()) {
      // A position that is lost without take-backs stays so until one is made.
      const needsTakeBack = advice.needsTakeBack && !hasTakeBack(advice.moves.slice(0, made));
      const key = adviceKey({ position, board: boardAfterMoves(shown.board, position) });
      this.#byKey.set(key, { ...advice, moves: advice.moves.slice(made), needsTakeBack });
    }
    return advice;
  }
}

/** The advice's first move, and up to two others. These need no take-back unless the advice does. */
export function bestMovesAt(
  { position, board }: AdvisedPosition,
  { moves, chance = 1 }: PositionAdvice,
  signal: AbortSignal,
): Promise<readonly MoveWithChance[]> {
  const variant = hasTakeBack(moves) ? position.variant : withoutTakeBacks(position.variant);
  const advice = { moves, chance };
  return searches.findBestMoves({ ...position, variant }, unseenCounts(board), advice, signal);
}

async function adviceOn(
  { position, board }: AdvisedPosition,
  signal: AbortSignal,
): Promise<PositionAdvice> {
  if (isFullyKnown(board)) {
    const { verdict, line, needsTakeBack } = await findVerdict(position, signal);
    return { kind: verdict, moves: line, needsTakeBack };
  }
  const { moves, chance, needsTakeBack } = await findPreferredPlan(
    position,
    unseenCounts(board),
    signal,
  );
  if (moves.length > 0) return { kind: "plan", moves, chance, needsTakeBack };
  return { kind: chance === 0 ? "unwinnable" : "no plan", moves, needsTakeBack };
}
