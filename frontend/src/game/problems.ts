import { RuleError } from "../engine";
import { ApiError } from "../sync";
import { say } from "../ui/messages";

/** A failure whose message was written for the player. */
export class Problem extends Error {}

/** A sentence for the player. What a bug has to say goes to the console instead. */
export function explain(error: unknown): string {
  if ([Problem, RuleError, ApiError].some((kind) => error instanceof kind)) {
    return (error as Error).message;
  }
  reportError(error);
  return "Something went wrong on this page. Try again, or reload it.";
}

export const sayError = (error: unknown): void => say(explain(error));
