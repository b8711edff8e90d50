import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import {
  type Card,
  isRed,
  type Move,
  movedCard,
  type Position,
  rankOf,
  suitOf,
} from "../../engine";
import { describeMove } from "../../game/move-text";
import { rankLabel, SuitSymbol } from "../practice";

function CardSymbol({ card }: { readonly card: Card }): JSX.Element {
  return (
    <b class={isRed(card) ? "red" : undefined}>
      {rankLabel(rankOf(card))}
      <SuitSymbol suit={suitOf(card)} />
    </b>
  );
}

interface Props {
  readonly position: Position;
  readonly move: Move;
}

/** A move in little space: "7♥ → 8♠". A screen reader gets its full name. */
export function MoveSymbols({ position, move }: Props): JSX.Element {
  return (
    <>
      <span class="visually-hidden">{describeMove(position, move)}</span>
      <span class="move-symbols" aria-hidden="true">
        <CardSymbol card={movedCard(position, move)} />
        {" → "}
        <Destination position={position} move={move} />
      </span>
    </>
  );
}

function Destination({ position, move }: Props): JSX.Element {
  if (move.kind === "toFoundation")
    return <>{t({ message: "home", comment: "Very short. The foundation, as in “A♣ → home”." })}</>;
  const top = position.columns[move.target]?.cards.at(-1);
  if (top !== undefined) return <CardSymbol card={top} />;
  return (
    <>{t({ message: "space", comment: "Very short. An empty column, as in “K♣ → space”." })}</>
  );
}
