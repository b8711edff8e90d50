/**
 * Reviews a game in two phases. The `graph` phase estimates the chance, loss and luck of every
 * move. The `marks` phase then measures the moves that look costly, the worst first (`marks.ts`).
 */
import { type Card, formatEntry, type Move } from "../../engine";
import { toMove } from "../core/steps";
import { type AutoPlayer, loadAutoPlayer } from "../hints/auto-player";
import type { Review, ReviewedMove } from "../results";
import type { Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import type { PositionView, ReviewInput } from "../view";
import { estimateLoss, measureLoss, SUSPECT_LOSS, unmarked } from "./marks";
import { unseenCards } from "./reshuffle";

/** The share of the progress that the `graph` phase counts for. */
const GRAPH_SHARE = 0.2;
const MOVES_PER_REPORT = 8;

/**
 * Nothing that is said of a move depends on a card that was first seen after it, except its luck.
 */
export async function review(
  solver: Solver,
  { line, views, recalled }: ReviewInput,
  onProgress: (review: Review) => void,
  yieldControl: YieldControl,
): Promise<Review> {
  const viewAt = (index: number) => views[index] as PositionView;
  const player = await loadAutoPlayer(viewAt(0).variant);
  const moves: ReviewedMove[] = [];
  let assessment = player.assess(viewAt(0));
  const report = (phase: Review["phase"], progress: number) => {
    const state = { moves: [...moves], end: assessment.chance, phase, progress };
    onProgress(state);
    return state;
  };

  /** The rest of the plan that hints would be following. Its moves are never blamed. */
  let hinted: Move[] = [];
  for (const [index, move] of line.entries()) {
    if (index % MOVES_PER_REPORT === 0) report("graph", (GRAPH_SHARE * index) / line.length);
    const [view, next] = [viewAt(index), viewAt(index + 1)];
    const before = assessment;
    assessment = player.assess(next);
    const [expected, ...rest] = hinted.length > 0 ? hinted : before.plan.map(toMove);
    const isHinted = expected !== undefined && formatEntry(expected) === formatEntry(move);
    hinted = isHinted ? rest : [];
    const loss = isHinted ? 0 : estimateLoss(player, view, move, before, () => assessment.chance);
    const column = next.columns.findIndex(({ down }, at) => down !== view.columns[at]?.down);
    const turned = next.columns[column]?.up[0] ?? null;
    const luck = turned === null ? 0 : assessment.chance - meanChance(player, view, next, column);
    moves.push({ chance: before.chance, ...unmarked(loss), luck, turned });
    await yieldControl();
  }

  const suspects = [...moves.entries()].filter(([, { loss }]) => loss >= SUSPECT_LOSS);
  suspects.sort(([, a], [, b]) => b.loss - a.loss);
  for (const [done, [index, suspect]] of suspects.entries()) {
    report("marks", GRAPH_SHARE + ((1 - GRAPH_SHARE) * done) / suspects.length);
    const choice = { view: viewAt(index), recalled: recalled[index], move: line[index] as Move };
    moves[index] = { ...suspect, ...(await measureLoss(player, solver, choice, yieldControl)) };
  }
  return report("done", 1);
}

/** The chance in `after`, averaged over every card that might have turned up in `column`. */
function meanChance(
  player: AutoPlayer,
  before: PositionView,
  after: PositionView,
  column: number,
): number {
  const chances = new Map<Card, number>();
  const unseen = unseenCards(before);
  for (const card of new Set(unseen)) {
    const columns = after.columns.map((pile, at) =>
      at === column ? { ...pile, up: [card] } : pile,
    );
    chances.set(card, player.assess({ ...after, columns }).chance);
  }
  return unseen.reduce((sum, card) => sum + (chances.get(card) ?? 0), 0) / unseen.length;
}
