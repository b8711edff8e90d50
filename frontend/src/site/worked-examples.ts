/**
 * Each game's worked examples of strategy. An example is a few columns, and the moves that turn a
 * card over. tests/site/rule-pictures.test.ts proves with the engine that no fewer moves would do,
 * and that no card can be turned over after the tempting move.
 */
import { t } from "@lingui/core/macro";
import {
  type Card,
  type Move,
  movedCard,
  type Position,
  parseMove,
  type VariantKey,
} from "../engine";
import { positionOfColumns, targetCard } from "../features/diagram";
import { cardNoun } from "../language/cards";

export interface WorkedExample {
  readonly title: string;
  readonly introduction: string;
  readonly position: Position;
  readonly line: readonly Move[];
  /** A legal move that the introduction warns against. */
  readonly tempting?: Move;
}

/** `parent` is the covered card that the 7 of spades needs, and `spare` takes the Jack on it. */
function freeTheCard(variant: VariantKey, parent: string, spare: string): WorkedExample {
  const position = positionOfColumns(variant, ["5H | 7S 2D", `${parent} JC`, spare]);
  const line = ["t2-t3:1", "t1-t2:2"].map(parseMove);
  const card = cardNoun(movedCard(position, line[1] as Move));
  const target = cardNoun(position.columns[1]?.cards[0] as Card);
  return {
    title: t`Free the card that you need`,
    introduction: t`The ${card} lies on a face-down card. It would fit on the ${target}, but that card is covered. So clear the way first.`,
    position,
    line,
  };
}

function chooseBetweenTwo(variant: VariantKey, columns: readonly string[]): WorkedExample {
  const position = positionOfColumns(variant, columns);
  const [best, tempting] = [parseMove("t1-t2:1"), parseMove("t3-t2:1")];
  const card = cardNoun(movedCard(position, best));
  const other = cardNoun(movedCard(position, tempting));
  const target = cardNoun(targetCard(position, best) as Card);
  return {
    title: t`Choose the move that turns a card over`,
    introduction: t`Both the ${card} and the ${other} fit on the ${target}, but there is room for only one. Moving the ${other} would use up that place and turn nothing over.`,
    position,
    line: [best],
    tempting,
  };
}

function emptyAColumn(variant: VariantKey, columns: readonly string[]): WorkedExample {
  const position = positionOfColumns(variant, columns);
  const line = ["t2-t3:1", "t1-t2:2"].map(parseMove);
  const card = cardNoun(movedCard(position, line[1] as Move));
  return {
    title: t`Empty a column, and use it`,
    introduction: t`The ${card} lies on a face-down card, and fits on none of these cards. An empty column would take it, and one move makes one.`,
    position,
    line,
  };
}

/** `two` is a 2 that fits on the 3 of hearts. */
function keepALandingPlace(variant: VariantKey, two: string): WorkedExample {
  const position = positionOfColumns(variant, [`5D | ${two} QD`, "9C 3H"], "2H");
  const [best, tempting] = [parseMove("t1-t2:2"), parseMove("t2-f")];
  const card = cardNoun(movedCard(position, tempting));
  const other = cardNoun(movedCard(position, best));
  return {
    title: t`Do not rush to the foundations`,
    introduction: t`The ${card} could go to its foundation, but it could never come back. The ${other} needs to go on it, so make that move first.`,
    position,
    line: [best],
    tempting,
  };
}

const turnARunRound = (): WorkedExample => ({
  title: t`Turn a run round`,
  introduction: t`The foundation needs the 5 of hearts, which lies under the 6 and the 7. Move them off one at a time, and they end up in the right order to follow it.`,
  position: positionOfColumns("alaska", ["8H", "JC | 5H 6H 7H"], "4H"),
  line: ["t2-t1:1", "t2-t1:1", "t2-f"].map(parseMove),
});

export const WORKED_EXAMPLES: Record<VariantKey, () => WorkedExample[]> = {
  yukon: () => [
    chooseBetweenTwo("yukon", ["5C | 8D", "9C", "QS 8H"]),
    freeTheCard("yukon", "8D", "QH"),
  ],
  russian: () => [
    freeTheCard("russian", "8S", "QC"),
    emptyAColumn("russian", ["9C | KS 4H", "6D", "7D"]),
  ],
  double: () => [freeTheCard("double", "8D", "QH"), keepALandingPlace("double", "2S")],
  alaska: () => [freeTheCard("alaska", "6S", "TC"), turnARunRound()],
  moosehide: () => [
    chooseBetweenTwo("moosehide", ["5C | 8D", "9H", "QS 8C"]),
    freeTheCard("moosehide", "8C", "QS"),
  ],
  relaxed: () => [
    emptyAColumn("relaxed", ["QC | 9S 4H", "6C", "7D"]),
    freeTheCard("relaxed", "8D", "QH"),
  ],
  "double-russian": () => [
    freeTheCard("double-russian", "8S", "QC"),
    keepALandingPlace("double-russian", "2H"),
  ],
};
