/** Each game's introduction and tips. Its rules are generated from variants.json, in Rules.tsx. */
import { t } from "@lingui/core/macro";
import type { VariantKey } from "../engine";

interface Profile {
  /** The name that people search for. */
  readonly heading: string;
  readonly about: string;
  readonly tips: readonly string[];
}

export const PROFILES: Record<VariantKey, () => Profile> = {
  yukon: () => ({
    heading: t`Yukon solitaire`,
    about: t`Yukon looks like Klondike with the stock already dealt out. Nothing is left to draw, and any face-up card can move, so planning counts for more than luck.`,
    tips: [
      t`Given a choice, uncover the column with the most face-down cards. It takes the longest to clear.`,
      t`Look at every face-up card, not only the last in each column. A move from the middle of a column uncovers a card, and that gives you new moves.`,
      t`Have a King ready before you empty a column. Without one, you have only lost a place to put cards.`,
    ],
  }),
  russian: () => ({
    heading: t`Russian solitaire`,
    about: t`Russian is Yukon built by suit. Each card has a single place to go, so most deals are lost before they begin, and a win is something to be proud of.`,
    tips: [
      t`Work backwards. Choose a card that lies on a face-down card, find the one card that it fits on, and see what must move to uncover that one.`,
      t`Watch for a card that lies on top of the very card it needs. Only the foundation can take it from there, unless a card between them carries it off.`,
    ],
  }),
  double: () => ({
    heading: t`Double Yukon solitaire`,
    about: t`Double Yukon is the long game: two decks on ten columns. Its layout differs from book to book. Ours deals 55 cards face down on purpose, where other programs deal 44 or 45.`,
    tips: [
      t`Start on the deep columns at the right while there are still many moves to choose from.`,
      t`Every card has a twin. Move the one that uncovers more, and keep a landing place for the other.`,
    ],
  }),
  alaska: () => ({
    heading: t`Alaska solitaire`,
    about: t`Alaska is a solitaire of the Yukon family, played with one deck. You build by suit, upward as well as downward. That gives a card two places to go, and lets a 2 land on its Ace and a King on its Queen.`,
    tips: [
      t`Build upward to reach face-down cards, but reverse that run later: the foundations need the low cards on top.`,
      t`A King need not wait for an empty column. Look for its Queen first.`,
    ],
  }),
  moosehide: () => ({
    heading: t`Moosehide solitaire`,
    about: t`In Moosehide a card lands on any suit but its own, so it has three places to go where Yukon gives it two. It is a good game to learn on.`,
    tips: [
      t`Do not overlook red on red and black on black. A heart goes on a diamond, and a club on a spade.`,
      t`You have many moves to choose from, so work on the columns with the most face-down cards.`,
    ],
  }),
  relaxed: () => ({
    heading: t`Relaxed Yukon solitaire`,
    about: t`Relaxed Yukon changes one rule: an empty column takes any card or group, not only a King. Many a position that is lost in Yukon can be saved here.`,
    tips: [
      t`Empty a column early. You can move all the face-up cards of another column into it, and so turn over the card beneath them.`,
      t`Fill an empty column with a card that can move on later, so that you get the column back.`,
    ],
  }),
  "double-russian": () => ({
    heading: t`Double Russian solitaire`,
    about: t`Double Russian builds by suit with two decks on ten columns. Every card has a twin, so it has two places to go where Russian gives it one.`,
    tips: [
      t`When both twins can move, take the one that brings a face-down card nearer.`,
      t`Nothing comes back from the foundations. Before you send a card home, check that no card of the next lower rank still needs to go on it.`,
    ],
  }),
};
