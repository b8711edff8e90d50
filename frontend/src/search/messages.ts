import type { Adviser, Hint, Outlook } from "./advice";
import type { View } from "./view";

export type Question =
  | { readonly kind: "hint"; readonly view: View; readonly earlier: readonly View[] }
  | { readonly kind: "outlook"; readonly view: View };

export type Answer = Hint | Outlook | null;

/** What the page and its worker send each other. */
export interface Request {
  readonly id: number;
  readonly question: Question;
}
export type Reply = { readonly id: number; readonly answer: Answer } | { readonly failed: true };

export const consult = (adviser: Adviser, question: Question): Promise<Answer> =>
  question.kind === "hint"
    ? adviser.hint(question.view, question.earlier)
    : adviser.outlook(question.view);
