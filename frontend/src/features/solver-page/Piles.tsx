import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardSlot, InputBoard } from "../../boards";
import { type Card, makeCard, rankOf, SUITS, suitOf } from "../../engine";
import { cardName, suitNoun } from "../../language/cards";
import type { Noun } from "../../language/i18n";
import { rankLabel, SuitSymbol } from "../practice";
import { cursorAtTop, type EditorCursor } from "./editing";
import "./piles.css";

interface Props {
  readonly board: InputBoard;
  readonly cursor: EditorCursor;
  readonly onCursor: (cursor: EditorCursor) => void;
}

/** The suit of a foundation. Undefined if the pile is a column. */
export const suitAt = (board: InputBoard, pile: number): number | undefined =>
  pile < board.columns.length
    ? undefined
    : Math.floor((pile - board.columns.length) / board.variant.decks);

export function pileName(board: InputBoard, pile: number): string {
  const home = suitAt(board, pile);
  if (home === undefined) return t`Column ${{ column: pile + 1 }}`;
  const suit = suitNoun(home);
  return t`Foundation of ${suit}`;
}

const emptyName = (suit: Noun): string => t`Empty ${suit} foundation`;

function slotName({ card, isDown }: CardSlot): string {
  if (card === null) return isDown ? t`Unknown card, face down` : t`Unknown card`;
  return isDown ? t`${{ card: cardName(card) }}, face down` : cardName(card);
}

/**
 * Draws a board as small cards. Each card, and each place where a card can be added, is a button
 * that moves the cursor.
 */
export function Piles({ board, cursor, onCursor }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const chosen = root.current?.querySelector<HTMLElement>('[aria-current="true"]');
    // The button at a column's end reaches down to the foot of the longest column, so it is the
    // place drawn inside it that must be in view.
    const drawn = chosen?.matches(".end") ? chosen.firstElementChild : chosen;
    drawn?.scrollIntoView({ block: "nearest" });
    // The focus is lost when the editor takes the solution's place. Left to itself it would go to
    // the list of games, where typing a card would change the game.
    if (hadFocus || document.activeElement === document.body)
      chosen?.focus({ preventScroll: true });
  }, [cursor.pile, cursor.index, cursor.isGap, board]);

  const isAt = ({ pile, index, isGap = false }: EditorCursor) =>
    pile === cursor.pile && index === cursor.index && isGap === cursor.isGap;
  const cursorButton = (
    at: EditorCursor,
    className: string,
    name: string,
    content: ComponentChildren,
  ) => {
    const isChosen = isAt(at);
    return (
      <button
        key={`${at.index} ${at.isGap}`}
        type="button"
        class={`editor-slot ${className}`}
        aria-label={name}
        aria-current={isChosen}
        tabIndex={isChosen ? 0 : -1}
        onClick={() => onCursor(at)}
      >
        {content}
      </button>
    );
  };

  function columnButtons(slots: readonly CardSlot[], pile: number): JSX.Element[] {
    const gap = (index: number, className: string) =>
      cursorButton(
        { pile, index, isGap: true },
        className,
        t`Add to column ${{ column: pile + 1 }}`,
        <span>+</span>,
      );
    const cards = slots.flatMap((slot, index) => {
      const { card, isDown } = slot;
      const className = `${isDown ? "down" : "up"} ${card === null ? "" : "named"}`;
      const drawn = cursorButton(
        { pile, index },
        className,
        slotName(slot),
        card === null ? "?" : <Face card={card} />,
      );
      return isAt({ pile, index, isGap: true }) ? [gap(index, "open"), drawn] : [drawn];
    });
    return [...cards, gap(slots.length, "open end")];
  }

  return (
    <div ref={root} class="felt practice-felt piles" style={{ "--columns": board.columns.length }}>
      <section>
        {board.foundations.map((height, index) => {
          const pile = board.columns.length + index;
          const suit = suitAt(board, pile) as number;
          const at = cursorAtTop(board, pile);
          const top = makeCard(height, suit);
          return (
            <fieldset key={pile} aria-label={pileName(board, pile)}>
              {height > 0
                ? cursorButton(at, "up", cardName(top), <Face card={top} />)
                : cursorButton(at, "open", emptyName(suitNoun(suit)), <SuitSymbol suit={suit} />)}
            </fieldset>
          );
        })}
      </section>
      <section class="editor-columns">
        {board.columns.map((slots, pile) => (
          <fieldset
            key={pile}
            aria-label={pileName(board, pile)}
            class={pile === cursor.pile ? "chosen" : undefined}
          >
            <span aria-hidden="true">{pile + 1}</span>
            {columnButtons(slots, pile)}
          </fieldset>
        ))}
      </section>
    </div>
  );
}

const Face = ({ card }: { readonly card: Card }): JSX.Element => (
  <span data-suit={SUITS[suitOf(card)]}>
    {rankLabel(rankOf(card))}
    <SuitSymbol suit={suitOf(card)} />
  </span>
);
