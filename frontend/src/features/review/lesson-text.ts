/** The sentences of a lost game's lesson. */
import { plural, t } from "@lingui/core/macro";
import { hiddenCount, type Move, type Position } from "../../engine";
import { describeMove, describeStep } from "../../game/move-text";
import { cardNoun } from "../../language/cards";
import type { TurningPoint } from "../../search";
import { formatPercent } from "../../ui/format";
import { faultText, harmedCard, planText, sentences, withFullStop } from "./messages";

/** A smaller chance looks like none on the graph, so it needs no explaining. */
const NOTABLE_CHANCE = 0.01;

export function turningPointTitle({ moveIndex, isProven }: TurningPoint): string {
  const move = moveIndex + 1;
  return isProven
    ? t`Move ${move} was your last chance to win`
    : t`At move ${move} you could still have won`;
}

/** Says what the played move did to the game. */
export function outcomeText(point: TurningPoint): string {
  if (!point.isProven) return t`The solver found no win after that, but cannot rule one out.`;
  return point.mark === null && !point.wasFindable
    ? t`It was a reasonable move, but the game could not be won after it.`
    : t`The game could not be won after that.`;
}

/** Explains why the graph goes on showing a chance, and may fall only later, in a game that is lost. */
export function graphNote({ isProven, afterPlayed }: TurningPoint): string {
  const chance = formatPercent(afterPlayed);
  return isProven && afterPlayed >= NOTABLE_CHANCE
    ? t`The graph still shows ${chance} after this move, because it goes only by the cards that you had seen.`
    : "";
}

/** Says what the losing move spoiled, and adds a sentence if the harmed card was face down. */
export function spoiledText({ reason }: TurningPoint): string {
  const harmed = harmedCard(reason);
  if (!harmed?.isFaceDown) return faultText(reason);
  const card = cardNoun(harmed.card);
  return sentences(faultText(reason), t`The ${card} was still face down.`);
}

/** Names the winning move, and says which card it leads to or what else its plan achieves. */
export function winningMoveText(position: Position, point: TurningPoint): string {
  const { line, plan, purpose, turnsUp } = point;
  const named = t`The winning move: ${{ move: describeMove(position, line[0] as Move) }}.`;
  if (turnsUp === null) return sentences(named, planText(plan));
  const card = cardNoun(turnsUp);
  const moves = plan.moves.length;
  return sentences(
    named,
    moves > 1 && withFullStop(describeStep(purpose)),
    moves === 1
      ? t`It turns up the ${card}.`
      : t`It leads to the ${card}, which turns up in ${plural(moves, { one: "# move", other: "# moves" })}.`,
  );
}

/** Whether the winning move could have been found, with the figures that say so. */
export function findableText(position: Position, point: TurningPoint): string {
  const [winning, played] = [formatPercent(point.afterWinning), formatPercent(point.afterPlayed)];
  if (point.wasFindable && winning !== played)
    return t`You could have found it. From the cards you had seen, its chance of winning was ${winning}, and your move's was ${played}.`;
  if (hiddenCount(position) === 0) return t`You could have found it: every card was face up.`;
  return point.afterWinning < point.afterPlayed && winning !== played
    ? t`You would have needed luck to find it. From the cards you had seen, its chance of winning was ${winning}, and your move's was ${played}.`
    : t`You would have needed luck to find it. From the cards you had seen, your move looked about as good.`;
}
