import type { Move } from "../engine";
import type { View } from "./view";

export interface Hint {
  readonly move: Move;
  /** What the move is for: "Frees the Ace of hearts in 3 moves". */
  readonly reason: string;
}

export type Outlook =
  /** Nothing is face down, and this line wins. */
  | { readonly kind: "finish"; readonly line: Move[] }
  /** It is proven that no sequence of moves turns a card over or wins. */
  | { readonly kind: "stuck" }
  | { readonly kind: "open" };

export interface Adviser {
  /**
   * The next move of the best plan found, or null if none was. `earlier` holds the line's positions
   * since a card last turned over, and no plan passes through any of them.
   */
  hint(view: View, earlier: readonly View[]): Promise<Hint | null>;
  /** A call that a newer one overtakes may be answered "open" without a search. */
  outlook(view: View): Promise<Outlook>;
}
