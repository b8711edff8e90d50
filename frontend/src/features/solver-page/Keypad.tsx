import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Card, KING, makeCard, RANKS, rankOf, SUITS, suitOf } from "../../engine";
import { suitNoun } from "../../language/cards";
import { Icon } from "../../ui/Icon";
import { rankLabel, SuitSymbol } from "./CardSymbols";
import { useKeys } from "./useKeys";

const EACH_RANK = Array.from({ length: KING }, (_, below) => below + 1);

interface Props {
  /** The cards that make sense here. Keys that lead to none of them are dimmed. */
  readonly free: readonly Card[];
  /** The suit, where that is already settled. */
  readonly suit?: number;
  readonly onCard: (card: Card) => void;
  readonly onErase?: () => void;
}

/** Names a card by its rank and its suit, in either order, tapped or typed. */
export function Keypad({ free, suit: settled, onCard, onErase }: Props): JSX.Element {
  const root = useRef<HTMLFieldSetElement>(null);
  const half = useSignal<{ rank?: number; suit?: number }>({});
  const chosen = { ...half.value, ...(settled !== undefined && { suit: settled }) };

  function press(key: { rank?: number; suit?: number }): void {
    const { rank, suit: pressed } = { ...half.value, ...key };
    const suit = settled ?? pressed;
    if (rank !== undefined && suit !== undefined) {
      half.value = {};
      onCard(makeCard(rank, suit));
    } else if (settled === undefined) half.value = { rank, suit };
  }
  function erase(): void {
    if (Object.keys(half.value).length === 0) onErase?.();
    half.value = {};
  }
  const leadsNowhere = (key: { rank?: number; suit?: number }) => {
    const { rank, suit } = { ...chosen, ...key };
    return !free.some(
      (card) => (rank ?? rankOf(card)) === rankOf(card) && (suit ?? suitOf(card)) === suitOf(card),
    );
  };

  useKeys(root, (key, isCommand) => {
    if (isCommand) return false;
    // "10" is taken at its first digit.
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
      {EACH_RANK.map((rank) => (
        <button
          key={rank}
          type="button"
          aria-pressed={rank === chosen.rank}
          aria-disabled={leadsNowhere({ rank })}
          onClick={() => press({ rank })}
        >
          {rankLabel(rank)}
        </button>
      ))}
      <button type="button" class="erase" aria-label={t`Erase`} onClick={erase}>
        <Icon name="erase" />
      </button>
      {[...SUITS].map((letter, suit) => (
        <button
          key={letter}
          type="button"
          class="suit-key"
          data-suit={letter}
          aria-label={suitNoun(suit).plain}
          aria-pressed={suit === chosen.suit}
          aria-disabled={leadsNowhere({ suit })}
          onClick={() => press({ suit })}
        >
          <SuitSymbol suit={suit} />
        </button>
      ))}
    </fieldset>
  );
}
