/** The review's sentences about one move. They speak in chances, as the graph does. */
import { t } from "@lingui/core/macro";
import type { Move, Position } from "../../engine";
import { describeMove, describeReason } from "../../game/move-text";
import { cardNoun, otherCardNoun } from "../../language/cards";
import { currentLanguage } from "../../language/i18n";
import type { MoveFault, MoveMark, Plan, ReasonCard, ReviewRow } from "../../search";
import { formatPercent } from "../../ui/format";

/** Joins whole sentences, leaving out the empty ones. Japanese puts no space between them. */
export const sentences = (...parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(currentLanguage() === "ja" ? "" : " ");

export const withFullStop = (plan: string): string =>
  t({ message: `${plan}.`, comment: "Only ends a plan’s description with a full stop." });

export function moveTitle(move: number, mark?: MoveMark | null): string {
  if (!mark) return t`Move ${move}`;
  return mark === "slip"
    ? t({ message: `Slip at move ${move}`, comment: "A slip is a smaller error than a mistake." })
    : t`Mistake at move ${move}`;
}

export const playedText = (position: Position, move: Move): string =>
  t`You played: ${{ move: describeMove(position, move) }}.`;

/** For Try again, where the player is also making new moves. */
export const playedInGameText = (position: Position, move: Move): string =>
  t`In the game you played: ${{ move: describeMove(position, move) }}.`;

export const triedText = (position: Position, move: Move): string =>
  t`You tried: ${{ move: describeMove(position, move) }}.`;

export const planText = ({ reason }: Plan): string => withFullStop(describeReason(reason));

export const betterText = (position: Position, plan: Plan): string =>
  sentences(t`Better: ${{ move: describeMove(position, plan.moves[0] as Move) }}.`, planText(plan));

export const fallFigures = ({ chance, after }: ReviewRow): string =>
  `${formatPercent(chance)} → ${formatPercent(after)}`;

/** A change too small to show in whole percentages is worded as no change. */
export function chanceChangeText(before: number, after: number): string {
  const [from, to] = [formatPercent(before), formatPercent(after)];
  if (from === to) return t`Your chance stayed at ${from}.`;
  return after < before
    ? t`Your chance fell from ${from} to ${to}.`
    : t`Your chance rose from ${from} to ${to}.`;
}

/** What a move did to the chance, and then what the card that it turned over did. */
export function effectText(row: ReviewRow): { byMove: string; byCard: string } {
  const { chance, after, luck, turned } = row;
  const byMove = chanceChangeText(chance, after);
  if (turned === null) return { byMove, byCard: "" };
  const card = cardNoun(turned);
  const hasLuck = formatPercent(after) !== formatPercent(after + luck);
  if (!hasLuck) return { byMove, byCard: t`The ${card} turned up.` };
  const verdict =
    luck > 0
      ? t`The ${card} was a good card to turn up.`
      : t`The ${card} was a bad card to turn up.`;
  const cause = row.hasLuckFromUndo
    ? t`The ${card} turned up, and you saw more cards in moves that you undid.`
    : verdict;
  const hasMoveChangedIt = formatPercent(chance) !== formatPercent(after);
  return {
    byMove: hasMoveChangedIt ? byMove : "",
    byCard: sentences(cause, chanceChangeText(after, after + luck)),
  };
}

const reasonNoun = ({ card, isOther }: ReasonCard) => (isOther ? otherCardNoun : cardNoun)(card);

/** Follows a sentence that names the move. Empty if only the better plan can explain the fault. */
export function faultText(fault: MoveFault): string {
  if (fault.kind === "misses") return "";
  if (fault.kind === "dead-end") return t`That led to a dead end.`;
  if (fault.kind === "already-lost")
    return t`No move was better. The cards that you saw before using Undo showed that the game was already lost.`;
  const card = reasonNoun(fault.card);
  if (fault.kind === "buries") return t`That buried the ${card}, which needed to go home.`;
  if (fault.kind === "blocks") return t`After that, the ${card} could never move.`;
  if (fault.kind === "home-too-soon") {
    const child = reasonNoun(fault.wantedBy);
    return t`The ${child} still needed the ${card} to land on.`;
  }
  const place = fault.place && reasonNoun(fault.place);
  switch (fault.kind) {
    case "strands":
      return place
        ? t`That covered the ${place}, and left the ${card} with nowhere to go.`
        : t`That filled the empty column, and left the ${card} with nowhere to go.`;
    case "takes-place":
      return place
        ? t`That covered the ${place}, which the ${card} needed.`
        : t`That filled the empty column, which the ${card} needed.`;
    case "wrong-place":
      return place ? t`The ${card} belonged on the ${place}.` : t`The ${card} needed to go home.`;
  }
}

/** The card that was harmed by a faulty move, if the fault names one. */
export function harmedCard(fault: MoveFault): ReasonCard | undefined {
  if (fault.kind === "home-too-soon") return fault.wantedBy;
  return "card" in fault ? fault.card : undefined;
}

export const tryAgainLabel = (): string => t({ message: "Try again", context: "puzzle" });
