/** The lesson: four moves that show a variant's rules, on a position made for the purpose. */
import { t } from "@lingui/core/macro";
import {
  type Card,
  type Move,
  movedCard,
  type Position,
  parseMove,
  VARIANTS,
  type VariantKey,
} from "../../engine";
import { cardNoun } from "../../language/cards";
import {
  type BuildingKind,
  buildingKind,
  buildingRule,
  gapRule,
  gapTakesAnyCard,
  noTakeBackRule,
} from "../../language/rules";
import { positionOfColumns, targetCard } from "../diagram";

interface LessonStep {
  readonly title: string;
  readonly text: string;
  readonly move: Move;
}

/** The card that moves in the first step, the card that it goes on, and the 7 of spades' target. */
const CARDS: Record<BuildingKind, readonly [card: string, target: string, eight: string]> = {
  "other colour": ["4H", "5C", "8D"],
  "same suit": ["4H", "5H", "8S"],
  "same suit, up or down": ["6H", "5H", "8S"],
  "any other suit": ["4H", "5D", "8C"],
};

function startOf(variant: VariantKey): Position {
  const [card, target, eight] = CARDS[buildingKind(variant)];
  const columns = [
    eight,
    "AH | 7S QH 3C",
    gapTakesAnyCard(variant) ? "2D | 9S KC" : "2D | KS 9C",
    card,
    `6C JH | ${target}`,
    "4D TH | JC 2S",
    "KD 9H 3S | QS JD",
    // Only the games with two decks have these three columns.
    "7D 4S | QD",
    "8H 2C | 3D",
    "TS 6D | KH",
  ];
  return positionOfColumns(variant, columns.slice(0, VARIANTS[variant].faceDown.length));
}

function buildStep(start: Position, move: Move): LessonStep {
  const card = cardNoun(movedCard(start, move));
  const target = cardNoun(targetCard(start, move) as Card);
  const { title, text: rule } = buildingRule(start.variant.key);
  const instruction = t`Tap the ${card}, or drag it onto the ${target}.`;
  return { title, text: `${rule} ${instruction}`, move };
}

function groupStep(start: Position, move: Move): LessonStep {
  const target = cardNoun(targetCard(start, move) as Card);
  return {
    title: t`Any face-up card can move`,
    text: t`Even a buried one: the cards on it come along, in order or not. Move the 7 of spades onto the ${target}.`,
    move,
  };
}

function gapStep(start: Position, move: Move): LessonStep {
  const card = cardNoun(movedCard(start, move));
  return {
    title: gapRule(start.variant.key).title,
    text: t`Uncovering a face-down card turns it over. Move the ${card} to the empty column, and turn another.`,
    move,
  };
}

function homeStep({ variant }: Position, move: Move): LessonStep {
  const text = t`Each suit has a home, called a foundation, where it is built up from Ace to King. Send the Ace of hearts home.`;
  return {
    title: t`Send the cards home`,
    text: variant.allowsTakeBack ? text : `${text} ${noTakeBackRule().text}`,
    move,
  };
}

export function lessonOf(variant: VariantKey): { start: Position; steps: LessonStep[] } {
  // No step disturbs the cards that a later one names, so all can be read from the start.
  const start = startOf(variant);
  const steps = [
    buildStep(start, parseMove("t4-t5:1")),
    groupStep(start, parseMove("t2-t1:3")),
    gapStep(start, parseMove("t3-t4:2")),
    homeStep(start, parseMove("t2-f")),
  ];
  return { start, steps };
}
