export type RuleCode = "malformed" | "illegal_move" | "game_over" | "blocked_deal";

/** A refusal by the rules. Its message is a sentence fit to show a player. */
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
