/** Tells the player why a move in a puzzle was wrong. */
import { plural, t } from "@lingui/core/macro";
import { cardNoun } from "../../language/cards";
import type { PuzzleFault, WrongPuzzleMove } from "../../search";

export function puzzleFaultText(fault: PuzzleFault): string {
  switch (fault.kind) {
    case "covers-place": {
      const [card, child] = [cardNoun(fault.card), cardNoun(fault.wantedBy)];
      return t`That covers the ${card}, and the answer needs that place for the ${child}.`;
    }
    case "sends-place-home": {
      const [card, child] = [cardNoun(fault.card), cardNoun(fault.wantedBy)];
      return t`That sends the ${card} home, and the answer needs that place for the ${child}.`;
    }
    case "same-column": {
      const [card, child] = [cardNoun(fault.card), cardNoun(fault.wantedBy)];
      return t`The answer puts the ${child} on the ${card}, but that move brings them into the same column.`;
    }
    case "covers-home-card": {
      const card = cardNoun(fault.card);
      return t`That covers the ${card}, a card that the answer sends home.`;
    }
    case "fills-gap": {
      const card = cardNoun(fault.wantedBy);
      return t`That fills the empty column, which the answer needs for the ${card}.`;
    }
    case "blocks": {
      const card = cardNoun(fault.wantedBy);
      return t`After that, the ${card} cannot go to the place that the answer needs.`;
    }
    case "wrong-place": {
      const card = cardNoun(fault.card);
      return t`The answer does move the ${card}, but first to another place.`;
    }
    case "only-uncovers": {
      const [card, goal] = [cardNoun(fault.card), cardNoun(fault.wantedBy)];
      return t`That uncovers the ${card}, but brings you no nearer to the card under the ${goal}.`;
    }
    case "no-help": {
      const [card, goal] = [cardNoun(fault.card), cardNoun(fault.wantedBy)];
      return t`Moving the ${card} does not help you to reach the card under the ${goal}.`;
    }
  }
}

/** What the wrong move has cost. */
export function detourText({ movesInAll }: WrongPuzzleMove): string {
  if (movesInAll === "never") return t`No card can be turned over after that.`;
  if (movesInAll === "unknown") return t`There are too few moves left after that.`;
  return plural(movesInAll, {
    one: "That way would take # move in all.",
    other: "That way would take # moves in all.",
  });
}
