import { ACE, rankOf } from "../../engine";
import { floorOf, type SearchBoard } from "../core/board";
import { HOME, payloadOf, SAFE, type SearchStep, sourceOf, TURNS, targetOf } from "../core/steps";
import type { PlanReason } from "../results";

/**
 * Returns the first useful thing that a plan achieves, which sums the plan up in a hint or a
 * review. `board` must hold the position where the plan starts, and is changed. If no card is
 * unseen, the plan is taken to be a win.
 */
export function reasonFor(board: SearchBoard, line: readonly SearchStep[]): PlanReason {
  if (board.unseenCount === 0) return { kind: "wins", moves: line.length };
  for (const [index, step] of line.entries()) {
    const card = board.movedCard(step);
    const source = sourceOf(step);
    const moves = index + 1;
    board.apply(step);
    if (source === HOME) continue;
    if (step & TURNS || board.exposesUnseen(source)) return { kind: "turns", under: card, moves };
    if (index === 0 && step & SAFE) return { kind: "safe", card: payloadOf(step) };
    if (board.isEmpty(source)) {
      // An empty column is worth mentioning only if the plan goes on to fill it.
      const filling = line.findIndex((later, at) => at > index && targetOf(later) === source);
      if (filling < 0) continue;
      board.play(line.slice(moves, filling + 1));
      return { kind: "clears", card, filler: board.cards[floorOf(source) + 1] as number, moves };
    }
    if (rankOf(board.topCard(source)) === ACE) {
      return { kind: "frees", card: board.topCard(source), moves };
    }
  }
  throw new Error("A plan must end by turning a card over.");
}
