/** The captions of the diagrams. Each is written from its scene, so it names the cards shown. */
import { t } from "@lingui/core/macro";
import { type Card, type Move, movedCard, type Position } from "../engine";
import { isAllowed, targetCard } from "../features/diagram";
import { cardNoun } from "../language/cards";

/** Says whether the move is allowed. */
export function ruleCaption(position: Position, move: Move): string {
  const card = cardNoun(movedCard(position, move));
  const allowed = isAllowed(position, move);
  if (move.kind === "toFoundation") {
    return allowed
      ? t`The ${card} is next, so it can go to the foundation.`
      : t`The ${card} must wait for its turn.`;
  }
  const covered = targetCard(position, move);
  if (covered === undefined) {
    return allowed
      ? t`The ${card} can go to the empty column.`
      : t`The ${card} cannot go to the empty column.`;
  }
  const target = cardNoun(covered);
  if (move.kind === "fromFoundation") {
    return allowed
      ? t`The ${card} can come back onto the ${target}.`
      : t`The ${card} would fit on the ${target}, but cannot come back.`;
  }
  if (!allowed) return t`The ${card} cannot go on the ${target}.`;
  return move.count > 1
    ? t`The ${card} can go on the ${target}, and the cards on it come along.`
    : t`The ${card} can go on the ${target}.`;
}

/** The caption of the position that a move leads to, if the move turns over `card`. */
export function turnedOverCaption(turned: Card): string {
  const card = cardNoun(turned);
  return t`The ${card} turns over.`;
}

/** Tells the reader to make the move. */
export function instructionCaption(position: Position, move: Move): string {
  const card = cardNoun(movedCard(position, move));
  if (move.kind === "toFoundation") return t`Move the ${card} to the foundation.`;
  const covered = targetCard(position, move);
  if (covered === undefined) return t`Move the ${card} to the empty column.`;
  const target = cardNoun(covered);
  return t`Move the ${card} onto the ${target}.`;
}
