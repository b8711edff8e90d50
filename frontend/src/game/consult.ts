import type * as Advising from "./adviser";

/** Asks the adviser, from code that is needed for the first deal and so must not bring it along. */
export const consult = async <T>(ask: (advising: typeof Advising) => Promise<T>): Promise<T> =>
  ask(await import("./adviser"));
