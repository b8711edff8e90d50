import { t } from "@lingui/core/macro";
import {
  type Card,
  makeCard,
  type Position,
  parseMove,
  RANKS,
  SUITS,
  VARIANTS,
} from "../../engine";

/** The lesson's starting columns. The cards before a bar are face down. */
const COLUMNS = [
  "8D",
  "AH | 7S QH 3C",
  "2D | KS 9C",
  "4H",
  "6C JH | 5C",
  "4D TH | JC 2S",
  "KD 9H 3S | QS JD",
];

const cardsOf = (text = ""): Card[] =>
  (text.match(/\S\S/g) ?? []).map((card) =>
    makeCard(RANKS.indexOf(card.charAt(0)) + 1, SUITS.indexOf(card.charAt(1))),
  );

export const START: Position = {
  variant: VARIANTS.yukon,
  columns: COLUMNS.map((text) => {
    const [up, down] = text.split("|").reverse().map(cardsOf);
    return { cards: [...(down ?? []), ...(up ?? [])], down: down?.length ?? 0 };
  }),
  foundations: [[], [], [], []],
  score: 0,
};

export const STEPS = [
  {
    title: t`Red on black, black on red`,
    text: t`A card lands on one that is a rank higher and of the other colour. Tap the 4 of hearts, or drag it onto the 5 of clubs.`,
    move: parseMove("t4-t5:1"),
  },
  {
    title: t`Any face-up card can move`,
    text: t`Even a buried one: the cards on it come along, in order or not. Move the 7 of spades onto the 8 of diamonds.`,
    move: parseMove("t2-t1:3"),
  },
  {
    title: t`Only a King fills a gap`,
    text: t`Uncovering a face-down card turns it over. Move the King of spades to the empty column, and turn another.`,
    move: parseMove("t3-t4:2"),
  },
  {
    title: t`Send the cards home`,
    text: t`Each suit rises from its Ace to its King on a foundation. Send the Ace of hearts home.`,
    move: parseMove("t2-f"),
  },
];
