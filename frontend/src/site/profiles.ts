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
      t`Given a choice, uncover the column with the most face-down cards. It needs the most turns to clear.`,
      t`Look up the columns, not only along their ends. A move from the middle of a column exposes a new card, and that is what opens a position.`,
      t`Have a King ready before you make a gap. Without one, you have only given up a landing place.`,
    ],
  }),
  russian: () => ({
    heading: t`Russian solitaire`,
    about: t`Russian is Yukon built by suit. Each card has a single place to go, so most deals are lost before they begin, and a win is something to be proud of.`,
    tips: [
      t`Before you cover a card, find the one card that needs it. If that is still face down, look for another move.`,
      t`Watch for a card that lies on top of the very card it needs. Only the foundation can take it from there, unless a card between them carries it off.`,
    ],
  }),
  double: () => ({
    heading: t`Double Yukon solitaire`,
    about: t`Double Yukon is the long game: two decks on ten columns. Its layout differs from book to book. Ours hides 55 cards on purpose, where other programs hide 44 or 45.`,
    tips: [
      t`Start on the deep columns at the right while there are still many moves to choose from.`,
      t`Every card has a twin. Move the one that uncovers more, and keep a landing place for the other.`,
    ],
  }),
  alaska: () => ({
    heading: t`Alaska solitaire`,
    about: t`Alaska is a solitaire of the Yukon family, played with one deck. You build by suit, upward as well as downward. That gives a card two places to go, and lets a 2 land on its Ace and a King on its Queen.`,
    tips: [
      t`Use a run that rises to reach hidden cards, and then turn it round: the foundations need the low cards on top.`,
      t`A King need not wait for a gap. Look for its Queen first.`,
    ],
  }),
  moosehide: () => ({
    heading: t`Moosehide solitaire`,
    about: t`In Moosehide a card lands on any suit but its own, so it has three places to go where Yukon gives it two. It is a good game to learn on.`,
    tips: [
      t`Do not overlook red on red and black on black. A heart goes on a diamond, and a club on a spade.`,
      t`With so many moves open, spend them on the columns that hide the most.`,
    ],
  }),
  relaxed: () => ({
    heading: t`Relaxed Yukon solitaire`,
    about: t`Relaxed Yukon changes one rule: an empty column takes any card or group, not only a King. Many a position that is lost in Yukon can be saved here.`,
    tips: [
      t`Empty a column early. A gap takes a whole pile of face-up cards, and so turns over the card beneath them.`,
      t`Fill a gap with a card that can move on again, and you will have it back.`,
    ],
  }),
  "double-russian": () => ({
    heading: t`Double Russian solitaire`,
    about: t`Double Russian builds by suit with two decks on ten columns. Every card has a twin, so it has two places to go where Russian gives it one.`,
    tips: [
      t`When both twins can move, take the one that brings a face-down card nearer.`,
      t`Nothing comes back from the foundations. Before you send a card home, see that the rank below it will not need it.`,
    ],
  }),
};
