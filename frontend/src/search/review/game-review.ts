/** Reviews a whole game: a row for each move that stands, and what follows from those rows. */
import type { Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import type { SeenGame } from "../view";
import { accuracyOf } from "./accuracy";
import { type Decision, decisionsUpTo, lastDecision } from "./decisions";
import { MoveJudge } from "./judge";
import type { GameReview, ReviewProgress, ReviewRow } from "./results";

/** A review reports its progress about this often, however long the game is. */
const REPORTS = 20;
const COSTLIEST_SHOWN = 3;
/** A smaller loss could not be seen in whole percentages. */
const SMALLEST_SHOWN_LOSS = 0.01;

export async function reviewGame(
  solver: Solver,
  game: SeenGame,
  onProgress: (progress: ReviewProgress) => void,
  yieldControl: YieldControl,
): Promise<GameReview> {
  const judge = await MoveJudge.load(game.start, solver, yieldControl);
  const [first, ...later] = decisionsUpTo(lastDecision(game));
  const total = later.length;
  const rows: ReviewRow[] = [];
  let running = await judge.chanceAt(first as Decision);
  let reported = 0;
  for (const next of later) {
    const [row, reached] = await judge.rowFor(next, running);
    rows.push(row);
    running = reached;
    if (rows.length - reported >= total / REPORTS || rows.length === total) {
      onProgress({ from: reported, rows: rows.slice(reported), total });
      reported = rows.length;
    }
    await yieldControl();
  }
  return { rows, end: running.chance, accuracy: accuracyOf(rows), costliest: costliestOf(rows) };
}

const costliestOf = (rows: readonly ReviewRow[]): number[] =>
  [...rows.entries()]
    .filter(([, { loss, better }]) => better && loss >= SMALLEST_SHOWN_LOSS)
    .sort(([, one], [, other]) => other.loss - one.loss)
    .slice(0, COSTLIEST_SHOWN)
    .map(([index]) => index);
