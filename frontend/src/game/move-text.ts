/** Describes moves and plans to the player. The texts name cards, since columns show no numbers. */
import { plural, t } from "@lingui/core/macro";
import { type Card, copySide, faceOf, type Move, movedCard, type Position } from "../engine";
import { cardNoun, cardNounAt, otherCardNoun } from "../language/cards";
import { capitalised, type Noun } from "../language/i18n";
import type {
  HintChoice,
  NamedCard,
  PlanReason,
  RivalMove,
  RivalVerdict,
  StepReason,
} from "../search";

/** "7 of hearts onto the 8 of spades". If either copy of a card could be meant, it says which. */
export function describeMove(position: Position, move: Move): string {
  const card = movedCardNoun(position, move);
  if (move.kind === "toFoundation") return capitalised(t`${card} to its foundation`);
  if (position.columns[move.target]?.cards.length === 0)
    return capitalised(t`${card} to an empty column`);
  const parent = topCardNoun(position, move.target);
  return capitalised(t`${card} onto the ${parent}`);
}

function movedCardNoun(position: Position, move: Move): Noun {
  if (move.kind === "toFoundation") return topCardNoun(position, move.source);
  const card = movedCard(position, move);
  if (move.kind === "fromFoundation") return cardNoun(card);
  const index = Number(position.columns[move.source]?.cards.length) - move.count;
  return cardNounAt(card, copySide(position, move.source, index));
}

/** The top card of a column. It can be confused only with a copy that is also a top card. */
function topCardNoun({ columns }: Position, column: number): Noun {
  const card = columns[column]?.cards.at(-1) as Card;
  const copyColumn = columns.findIndex(
    ({ cards }, index) =>
      index !== column && cards.length > 0 && faceOf(cards.at(-1) as Card) === faceOf(card),
  );
  if (copyColumn < 0) return cardNoun(card);
  return cardNounAt(card, column < copyColumn ? "left" : "right");
}

const nounOf = ({ card, copy }: NamedCard): Noun =>
  copy === "other" ? otherCardNoun(card) : cardNounAt(card, copy);

/** What one step of a plan is for: "Uncovers the 6 of hearts, for the 5 of clubs". */
export function describeStep(step: StepReason): string {
  if (step.kind === "wins") return t`Wins the game`;
  if (step.kind === "only-empties") return t`Empties a column`;
  if (step.kind === "empties-for") {
    const card = nounOf(step.wantedBy);
    return t`Empties a column for the ${card}`;
  }
  const card = nounOf(step.card);
  switch (step.kind) {
    case "turns":
      return t`Turns over the card under the ${card}`;
    case "turns-again":
      return t`Turns the ${card} face up again, so that it can move`;
    case "uncovers-place": {
      const child = nounOf(step.wantedBy);
      return t`Uncovers the ${card}, for the ${child}`;
    }
    case "uncovers-for-home":
      return t`Uncovers the ${card}, so that it can go home`;
    case "carries": {
      const child = nounOf(step.wantedBy);
      return t`Takes the ${card} to another column, so that the ${child} can go on it`;
    }
    case "home-for-next": {
      const next = nounOf(step.next);
      return t`Sends the ${card} home, so that the ${next} can follow`;
    }
    case "home-safely":
      return t`Sends the ${card} safely home`;
    case "back-as-place": {
      const child = nounOf(step.wantedBy);
      return t`Brings the ${card} back, as a place for the ${child}`;
    }
    case "back-for-next": {
      const next = nounOf(step.next);
      return t`Brings the ${card} back, so that the ${next} can come back too`;
    }
    case "only-uncovers":
      return t`Uncovers the ${card}`;
    case "only-home":
      return t`Sends the ${card} home`;
    case "only-back":
      return t`Brings the ${card} back`;
  }
}

/** "The 5 of spades could go there instead. But that would not turn a card over." */
export function describeChoice(choice: HintChoice): string {
  if (choice.kind === "any-gap") return t`Any empty column will do.`;
  const rival = capitalised(describeRival(choice.rival));
  const verdict = describeVerdict(choice.verdict);
  return t({
    message: `${rival} ${verdict}`,
    comment: "Two whole sentences, one after the other.",
  });
}

function describeRival(rival: RivalMove): string {
  const card = nounOf(rival.card);
  switch (rival.kind) {
    case "card":
      return t`The ${card} could go there instead.`;
    case "place": {
      const parent = nounOf(rival.place);
      return t`The ${card} also fits on the ${parent}.`;
    }
    case "gap":
      return t`The ${card} could also go to an empty column.`;
    case "home":
      return t`The ${card} could also go home.`;
  }
}

function describeVerdict(verdict: RivalVerdict): string {
  switch (verdict.kind) {
    case "place-needed": {
      const card = nounOf(verdict.wantedBy);
      return t`But the plan needs that place for the ${card}.`;
    }
    case "loses":
      return t`But the game could not be won after that.`;
    case "covers-home-card":
      return t`But that would cover a card that the plan sends home.`;
    case "turns-nothing":
      return t`But that would not turn a card over.`;
    case "moves-later":
      return t`But the plan moves that card later.`;
    case "already-placed":
      return t`But that card already has a place.`;
    case "known-win":
      return t`But the move shown is known to win.`;
    case "no-plan":
      return t`But no good plan was found that starts that way.`;
    case "better-chance":
      return t`We estimate that the move shown gives a better chance of winning.`;
    case "shorter":
      return t`But that way takes more moves.`;
    case "equal":
      return t`There is little to choose between the two.`;
    case "rival-scores-higher":
      return t`That looks at least as good, but the move shown follows the plan.`;
  }
}

/** Sums up a whole plan: "Frees the Ace of hearts in 3 moves". */
export function describeReason(reason: PlanReason): string {
  if (reason.kind === "safe") {
    const card = cardNoun(reason.card);
    return t`Sends the ${card} safely home`;
  }
  const { moves } = reason;
  if (reason.kind === "wins") {
    return plural(moves, { 1: "Wins the game", other: "Wins the game in # moves" });
  }
  if (reason.kind === "frees") {
    const card = cardNoun(reason.card);
    return plural(moves, { 1: `Frees the ${card}`, other: `Frees the ${card} in # moves` });
  }
  if (reason.kind === "clears") {
    const card = cardNoun(reason.filler);
    return plural(moves, {
      1: `Clears a column for the ${card}`,
      other: `Clears a column for the ${card} in # moves`,
    });
  }
  const card = cardNoun(reason.under);
  return plural(moves, {
    1: `Turns over the card under the ${card}`,
    other: `Turns over the card under the ${card} in # moves`,
  });
}

export const backToLabel = (move: number): string =>
  move > 0 ? t`Go back to move ${move}` : t`Go back to the start`;
