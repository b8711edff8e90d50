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

/** A move in little space: "7♥ → 8♠". Its button must have the move's full name as its label. */
export function MoveSymbols({ position, move }: Props): JSX.Element {
  return (
    <span class="move-symbols">
      <CardSymbol card={movedCard(position, move)} />
      {" → "}
      <Destination position={position} move={move} />
    </span>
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
