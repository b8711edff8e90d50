/** The translated names of the cards and suits. */
import { msg } from "@lingui/core/macro";
import { type Card, type CopySide, rankOf, suitOf } from "../engine";
import { type Noun, noun, qualifiedNoun } from "./i18n";

const SUITS = [msg`clubs`, msg`diamonds`, msg`hearts`, msg`spades`];

/** Each rank is a message of its own, since ranks differ in gender and in how they decline. */
const CARDS = [
  msg({ message: "Ace of {suit}" }),
  msg({ message: "2 of {suit}" }),
  msg({ message: "3 of {suit}" }),
  msg({ message: "4 of {suit}" }),
  msg({ message: "5 of {suit}" }),
  msg({ message: "6 of {suit}" }),
  msg({ message: "7 of {suit}" }),
  msg({ message: "8 of {suit}" }),
  msg({ message: "9 of {suit}" }),
  msg({ message: "10 of {suit}" }),
  msg({ message: "Jack of {suit}" }),
  msg({ message: "Queen of {suit}" }),
  msg({ message: "King of {suit}" }),
];

/** With two decks, the second copy of a card that a sentence has already named. */
const OTHER_CARDS = [
  msg({ message: "other Ace of {suit}" }),
  msg({ message: "other 2 of {suit}" }),
  msg({ message: "other 3 of {suit}" }),
  msg({ message: "other 4 of {suit}" }),
  msg({ message: "other 5 of {suit}" }),
  msg({ message: "other 6 of {suit}" }),
  msg({ message: "other 7 of {suit}" }),
  msg({ message: "other 8 of {suit}" }),
  msg({ message: "other 9 of {suit}" }),
  msg({ message: "other 10 of {suit}" }),
  msg({ message: "other Jack of {suit}" }),
  msg({ message: "other Queen of {suit}" }),
  msg({ message: "other King of {suit}" }),
];

/** With two decks, one of two copies by where it lies. `card` arrives in the form that is needed. */
const SIDES = {
  left: msg({ message: "left-hand {card}", comment: "Of two equal cards, the one further left." }),
  right: msg({
    message: "right-hand {card}",
    comment: "Of two equal cards, the one further right.",
  }),
  upper: msg({ message: "upper {card}", comment: "Of two equal cards in one column." }),
  lower: msg({ message: "lower {card}", comment: "Of two equal cards in one column." }),
};

type NameMessage = (typeof CARDS)[number];

/** By its index in `SUITS` of the engine. */
export const suitNoun = (suit: number): Noun => noun(SUITS[suit] as NameMessage);

/** For a card inside a sentence. */
export const cardNoun = (card: Card): Noun =>
  noun(CARDS[rankOf(card) - 1] as NameMessage, { suit: suitNoun(suitOf(card)) });

/** For a sentence that names both copies of a card: "the other Ace of clubs". */
export const otherCardNoun = (card: Card): Noun =>
  noun(OTHER_CARDS[rankOf(card) - 1] as NameMessage, { suit: suitNoun(suitOf(card)) });

/** For one of two copies that are both in sight: "the left-hand Ace of clubs". */
export const cardNounAt = (card: Card, side: CopySide | null): Noun =>
  side ? qualifiedNoun(SIDES[side], cardNoun(card)) : cardNoun(card);

/** For a card on its own: "10 of hearts". */
export const cardName = (card: Card): string => cardNoun(card).plain;
