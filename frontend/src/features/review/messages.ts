/** The review's sentences. A "point" is a percentage point of the chance of winning. */

import { plural, t } from "@lingui/core/macro";
import type { Move, Position } from "../../engine";
import { describeMove, describeReason } from "../../game/move-text";
import { cardNoun } from "../../language/cards";
import type { LosingMove, MarkReason, MoveMark, Review, ReviewedMove } from "../../search";
import { formatNumber } from "../../ui/format";

/** The summary mentions bad luck only from this many points. */
const NOTABLE_LUCK = 10;
/** A deal that starts with a lower chance than this is called a long shot. */
const LONG_SHOT_CHANCE = 0.25;

const points = (share: number): number => Math.round(100 * share);

export const formatSigned = (sum: number): string =>
  `${sum < 0 ? "−" : sum > 0 ? "+" : ""}${formatNumber(Math.abs(sum))}`;

/** In points: the total cost of the player's moves, and the total luck of the cards turned over. */
export function totals({ moves }: Review): { cost: number; luck: number } {
  const sum = (part: "loss" | "luck") => points(moves.reduce((all, move) => all + move[part], 0));
  return { cost: sum("loss"), luck: sum("luck") };
}

export function summaryText(review: Review, won: boolean): string {
  const { cost, luck } = totals(review);
  const count = (mark: MoveMark) => review.moves.filter((move) => move.mark === mark).length;
  const [mistakes, slips] = [count("mistake"), count("slip")];
  if (mistakes > 0) {
    if (won)
      return t`You won in spite of ${plural(mistakes, { one: "# mistake", other: "# mistakes" })}.`;
    return cost >= -luck
      ? t`With ${plural(mistakes, { one: "# mistake", other: "# mistakes" })}, your moves cost more than the cards did.`
      : t`You made ${plural(mistakes, { one: "# mistake", other: "# mistakes" })}, but the cards cost you more.`;
  }
  if (won) {
    return luck <= -NOTABLE_LUCK
      ? t`You won with no mistake, against the run of the cards.`
      : t`You won with no mistake.`;
  }
  if (slips > 0 && cost >= -luck) {
    return t`No mistake, only ${plural(slips, { one: "# slip", other: "# slips" })}.`;
  }
  if (luck <= -NOTABLE_LUCK) return t`No mistake: the cards went against you.`;
  const isLongShot = (review.moves[0]?.chance ?? review.end) < LONG_SHOT_CHANCE;
  return isLongShot ? t`No mistake: this deal was a long shot.` : t`No mistake in these moves.`;
}

export const markText = (mark: MoveMark, move: number): string =>
  mark === "slip"
    ? t({ message: `Slip at move ${move}`, comment: "A slip is a smaller error than a mistake." })
    : t`Mistake at move ${move}`;

export function moveTitle(move: number, reviewedMove: ReviewedMove | undefined): string {
  if (!reviewedMove?.mark) return t`Move ${move}`;
  const cost = points(reviewedMove.loss);
  return t({
    message: `Move ${move} cost ${plural(cost, { one: "# point", other: "# points" })}`,
    comment: "Percentage points of the chance of winning, not of the score.",
  });
}

export const endTitle = (moves: number): string =>
  t`After ${plural(moves, { one: "# move", other: "# moves" })}`;

export const betterText = (position: Position, better: Move): string =>
  t`Better: ${{ move: describeMove(position, better) }}.`;

export function whyText(why: MarkReason): string {
  if (why.kind === "misses") {
    const plan = describeReason(why.reason);
    return t({ message: `It missed a better plan: ${plan}.`, comment: "“It” is a move." });
  }
  const card = cardNoun(why.card);
  switch (why.kind) {
    case "strands":
      return t({ message: `It left the ${card} with nowhere to go.`, comment: "“It” is a move." });
    case "buries":
      return t({ message: `It buried the ${card}, which was needed.`, comment: "“It” is a move." });
    case "wastes-gap":
      return t({
        message: `It filled the empty column that the ${card} needed.`,
        comment: "“It” is a move.",
      });
    case "home-too-soon": {
      const child = cardNoun(why.wantedBy);
      return t`The ${child} still needed the ${card} to land on.`;
    }
  }
}

export function luckText({ turned, luck }: ReviewedMove): string {
  if (turned === null) return "";
  const [card, change] = [cardNoun(turned), Math.abs(points(luck))];
  if (change === 0)
    return t({ message: `It turned over the ${card}.`, comment: "“It” is a move." });
  return luck > 0
    ? t`It turned over the ${card}, which gave you ${plural(change, { one: "# point", other: "# points" })}.`
    : t`It turned over the ${card}, which took ${plural(change, { one: "# point", other: "# points" })}.`;
}

export function losingMoveText(losingMove: LosingMove | null, review: Review): string {
  if (!losingMove) return t`The solver cannot point to a move that lost this game.`;
  if (losingMove.move === null)
    return t`Unlucky: this deal could never be won, however it was played.`;
  const move = losingMove.move + 1;
  if (review.moves[losingMove.move]?.mark)
    return t`Move ${move} lost the game, and a better one was in sight.`;
  if (losingMove.card === null)
    return t`Unlucky: move ${move} looked sound, but no win was left after it.`;
  const card = cardNoun(losingMove.card);
  return t`Unlucky: move ${move} was sound by what you could see, but it lost the deal. The card most to blame is the ${card}, face down here.`;
}
