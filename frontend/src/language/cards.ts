/** The translated names of the cards and suits. */
import { msg } from "@lingui/core/macro";
import { type Card, rankOf, suitOf } from "../engine";
import { type Noun, noun } from "./i18n";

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

type NameMessage = (typeof CARDS)[number];

/** By its index in `SUITS` of the engine. */
export const suitNoun = (suit: number): Noun => noun(SUITS[suit] as NameMessage);

/** For a card inside a sentence. */
export const cardNoun = (card: Card): Noun =>
  noun(CARDS[rankOf(card) - 1] as NameMessage, { suit: suitNoun(suitOf(card)) });

/** For a card on its own: "10 of hearts". */
export const cardName = (card: Card): string => cardNoun(card).plain;
