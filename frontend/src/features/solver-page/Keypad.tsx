import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Card, KING, makeCard, RANKS, rankOf, SUITS, suitOf } from "../../engine";
import { suitNoun } from "../../language/cards";
import { Icon } from "../../ui/Icon";
import { rankLabel, SuitSymbol } from "../practice";
import { useKeys } from "./useKeys";
import "./keypad.css";

const ALL_RANKS = Array.from({ length: KING }, (_, below) => below + 1);

interface Props {
  /**
   * The cards that are not on the board yet. Keys that match none of them are dimmed, but they still
   * work, since the mistake may be in a card that was entered earlier.
   */
  readonly free: readonly Card[];
  /** Set when only a rank is needed, as on a foundation. */
  readonly suit?: number;
  readonly onCard: (card: Card) => void;
  readonly onErase?: () => void;
}

/** Names a card by its rank and its suit, in either order, tapped or typed. */
export function Keypad({ free, suit: fixedSuit, onCard, onErase }: Props): JSX.Element {
  const root = useRef<HTMLFieldSetElement>(null);
  /** The rank or the suit that has been pressed so far. */
  const partial = useSignal<{ rank?: number; suit?: number }>({});
  const chosen = { ...partial.value, ...(fixedSuit !== undefined && { suit: fixedSuit }) };

  function press(key: { rank?: number; suit?: number }): void {
    const { rank, suit: pressed } = { ...partial.value, ...key };
    const suit = fixedSuit ?? pressed;
    if (rank !== undefined && suit !== undefined) {
      partial.value = {};
      onCard(makeCard(rank, suit));
    } else if (fixedSuit === undefined) partial.value = { rank, suit };
  }
  /** Clears a half-entered card. If there is none, erases a card from the board. */
  function erase(): void {
    if (Object.keys(partial.value).length === 0) onErase?.();
    partial.value = {};
  }
  const matchesNoCard = (key: { rank?: number; suit?: number }) => {
    const { rank, suit } = { ...chosen, ...key };
    return !free.some(
      (card) => (rank ?? rankOf(card)) === rankOf(card) && (suit ?? suitOf(card)) === suitOf(card),
    );
  };

  useKeys(root, (key, { isCommand }) => {
    if (isCommand) return false;
    // "1" already means 10, and the "0" after it is ignored.
    const letter = key === "1" ? "T" : key.toUpperCase();
    if (key === "backspace" || key === "delete") erase();
    else if (key.length > 1) return false;
    else if (RANKS.includes(letter)) press({ rank: RANKS.indexOf(letter) + 1 });
    else if (SUITS.includes(letter)) press({ suit: SUITS.indexOf(letter) });
    else return false;
    return true;
  });

  return (
    <fieldset ref={root} class="keypad" aria-label={t`A card's rank and suit`}>
      {ALL_RANKS.map((rank) => (
        <button
          key={rank}
          type="button"
          aria-pressed={rank === chosen.rank}
          class={matchesNoCard({ rank }) ? "used" : undefined}
          onClick={() => press({ rank })}
        >
          {rankLabel(rank)}
        </button>
      ))}
      <button
        type="button"
        class="erase"
        aria-label={t({
          message: "Erase",
          comment: "Removes one card from the position being entered.",
        })}
        onClick={erase}
      >
        <Icon name="erase" />
      </button>
      {[...SUITS].map((letter, suit) => (
        <button
          key={letter}
          type="button"
          class={matchesNoCard({ suit }) ? "suit-key used" : "suit-key"}
          data-suit={letter}
          aria-label={suitNoun(suit).plain}
          aria-pressed={suit === chosen.suit}
          aria-disabled={fixedSuit !== undefined && suit !== fixedSuit}
          onClick={() => press({ suit })}
        >
          <SuitSymbol suit={suit} />
        </button>
      ))}
    </fieldset>
  );
}
