/** What the review says. */

import { describeReason } from "../../game/words";
import { cardName } from "../../language/cards";
import type { Deciding, Mark, Review, ReviewedMove, Why } from "../../search";
import { counted } from "../../ui/format";

export const MARK_NAMES: Readonly<Record<Mark, string>> = { slip: "Slip", mistake: "Mistake" };

/** Luck of fewer points than this is not worth a word. */
const NOTABLE_LUCK = 10;
const LONG_SHOT = 0.25;

export const points = (share: number): number => Math.round(100 * share);

export const signed = (amount: number): string =>
  amount < 0 ? `−${-amount}` : amount > 0 ? `+${amount}` : "0";

/** In points: what the player's moves cost in all, and what the turned cards gave or took. */
export function totals({ moves }: Review): { cost: number; luck: number } {
  const sum = (part: "loss" | "luck") => points(moves.reduce((all, move) => all + move[part], 0));
  return { cost: sum("loss"), luck: sum("luck") };
}

export function summary(review: Review, won: boolean): string {
  const { cost, luck } = totals(review);
  const count = (mark: Mark) => review.moves.filter((move) => move.mark === mark).length;
  const mistakes = counted(count("mistake"), "mistake");
  if (count("mistake") > 0) {
    if (won) return `You won in spite of ${mistakes}.`;
    return cost >= -luck
      ? `With ${mistakes}, your moves cost more than the cards did.`
      : `You made ${mistakes}, but the cards cost you more.`;
  }
  if (won) {
    return luck <= -NOTABLE_LUCK
      ? "You won with no mistake, against the run of the cards."
      : "You won with no mistake.";
  }
  if (count("slip") > 0 && cost >= -luck)
    return `No mistake, only ${counted(count("slip"), "slip")}.`;
  if (luck <= -NOTABLE_LUCK) return "No mistake: the cards went against you.";
  const isLongShot = (review.moves[0]?.chance ?? review.end) < LONG_SHOT;
  return isLongShot ? "No mistake: this deal was a long shot." : "No mistake in these moves.";
}

export function whyText(why: Why): string {
  switch (why.kind) {
    case "strands":
      return `It left the ${cardName(why.card)} with nowhere to go.`;
    case "buries":
      return `It buried the ${cardName(why.card)}, which was needed.`;
    case "wastes-gap":
      return `It filled the empty column that the ${cardName(why.king)} needed.`;
    case "home-too-soon":
      return `The ${cardName(why.wantedBy)} still needed the ${cardName(why.card)} to land on.`;
    case "misses":
      return `It missed a better plan: ${describeReason(why.reason)}.`;
  }
}

export function luckText({ turned, luck }: ReviewedMove): string {
  if (turned === null) return "";
  const [card, amount] = [cardName(turned), counted(Math.abs(points(luck)), "point")];
  if (points(luck) === 0) return `It turned over the ${card}.`;
  return luck > 0
    ? `It turned over the ${card}, which gave you ${amount}.`
    : `It turned over the ${card}, which took ${amount}.`;
}

export function decidingText(deciding: Deciding | null, review: Review): string {
  if (!deciding) return "The solver cannot point to a move that lost this game.";
  if (deciding.move === null)
    return "Unlucky: this deal could never be won, however it was played.";
  const number = deciding.move + 1;
  if (review.moves[deciding.move]?.mark)
    return `Move ${number} lost the game, and a better one was in sight.`;
  return deciding.card === null
    ? `Unlucky: move ${number} looked sound, but no win was left after it.`
    : `Unlucky: move ${number} was sound by what you could see, but it lost the deal. The card most to blame is the ${cardName(deciding.card)}, face down here.`;
}
