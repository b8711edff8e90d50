import { ACE, cardName, rankOf } from "../engine";
import type { Board } from "./core/board";
import { HOME, loadOf, SAFE, type Step, sourceOf, targetOf } from "./core/steps";

const after = (moves: number): string => (moves > 1 ? ` in ${moves} moves` : "");

/** Names the first thing of note that `line` achieves. It plays part of the line on `board`. */
export function reasonFor(board: Board, line: readonly Step[]): string {
  if (board.hidden === 0) return `Wins the game${after(line.length)}`;
  for (const [index, step] of line.entries()) {
    board.apply(step);
    const source = sourceOf(step);
    const when = after(index + 1);
    if (source === HOME) continue;
    if (board.isBared(source)) return `Turns over a card in column ${source + 1}${when}`;
    if (index === 0 && step & SAFE) return `Sends the ${cardName(loadOf(step))} safely home`;
    if (board.isEmpty(source)) {
      const isFilled = line.slice(index).some((later) => targetOf(later) === source);
      if (isFilled) return `Clears column ${source + 1} for a King${when}`;
    } else if (rankOf(board.topCard(source)) === ACE) {
      return `Frees the ${cardName(board.topCard(source))}${when}`;
    }
  }
  throw new Error("A plan must end by turning a card over.");
}
