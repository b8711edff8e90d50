/** The review's summary. It quotes only figures that the graph passes through. */
import { plural, t } from "@lingui/core/macro";
import { cardNoun } from "../../language/cards";
import type { GameReview, MoveMark, ReviewRow } from "../../search";
import { formatPercent } from "../../ui/format";
import { sentences } from "./messages";

/** A smaller fall in the chance is not worth a sentence. */
const NOTABLE_FALL = 0.05;

export function summaryText({ rows, end }: GameReview, isWon: boolean): string {
  const chance = formatPercent(rows[0]?.chance ?? end);
  const opening = isWon
    ? t`You won. Your chance of winning at the start was ${chance}.`
    : t`Your chance of winning at the start was ${chance}.`;
  return rows.length === 0 ? opening : sentences(opening, marksText(rows), biggestFallText(rows));
}

function marksText(rows: readonly ReviewRow[]): string {
  const count = (mark: MoveMark) => rows.filter((row) => row.mark === mark).length;
  const [mistakes, slips] = [count("mistake"), count("slip")];
  if (mistakes > 0 && slips > 0)
    return t`You made ${plural(mistakes, { one: "# mistake", other: "# mistakes" })} and ${plural(slips, { one: "# slip", other: "# slips" })}.`;
  if (mistakes > 0)
    return t`You made ${plural(mistakes, { one: "# mistake", other: "# mistakes" })}.`;
  if (slips > 0) return t`You made ${plural(slips, { one: "# slip", other: "# slips" })}.`;
  // Small losses can add up, so this claims nothing about the moves taken together.
  return t`No single move was a mistake.`;
}

/** The steepest step down in the graph, whether a move or a card caused it. */
function biggestFallText(rows: readonly ReviewRow[]): string {
  const fallOf = ({ loss, luck }: ReviewRow) => Math.max(loss, -luck);
  const row = rows.reduce((worst, other) => (fallOf(other) > fallOf(worst) ? other : worst));
  if (fallOf(row) < NOTABLE_FALL) return "";
  const move = rows.indexOf(row) + 1;
  const isByMove = row.loss >= -row.luck;
  const from = formatPercent(isByMove ? row.chance : row.after);
  const to = formatPercent(isByMove ? row.after : row.after + row.luck);
  if (isByMove || row.turned === null || row.hasLuckFromUndo)
    return t`Your chance fell most at move ${move}, from ${from} to ${to}.`;
  const card = cardNoun(row.turned);
  return t`The biggest fall in your chance, from ${from} to ${to}, was bad luck: move ${move} turned up the ${card}.`;
}
