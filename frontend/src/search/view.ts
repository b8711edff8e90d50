import { type Card, faceUp, type Position, type VariantKey } from "../engine";

/** What a player can see of a position. It is all that the adviser is ever given. */
export interface View {
  readonly variant: VariantKey;
  /** Cards are below 52 here: twins in Double Yukon look alike. */
  readonly columns: readonly { readonly down: number; readonly up: readonly Card[] }[];
  /** The height of each foundation, in the order of `Position.foundations`. */
  readonly foundations: readonly number[];
}

export const visible = (position: Position): View => ({
  variant: position.variant.key,
  columns: position.columns.map((column) => ({
    down: column.down,
    up: faceUp(column).map((card) => card % 52),
  })),
  foundations: position.foundations.map((pile) => pile.length),
});
