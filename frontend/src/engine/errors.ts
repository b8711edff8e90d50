import type { Variant } from "./variants";

export type RuleCode = "malformed" | "illegal_move" | "game_over" | "blocked_deal";

/** An entry or a deal that the rules refuse. Screens translate its `code`, not its message. */
export class RuleError extends Error {
  /** The entry at fault, when a list was given. */
  index?: number;

  constructor(
    readonly code: RuleCode,
    message: string,
  ) {
    super(message);
  }
}

export class BlockedDeal extends RuleError {
  constructor(
    readonly variant: Variant,
    readonly deal: number,
  ) {
    super(
      "blocked_deal",
      `Deal ${deal} of ${variant.title} has no first move, so it is not dealt.`,
    );
  }
}
