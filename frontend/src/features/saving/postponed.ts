import { signal } from "@preact/signals";

/** The questions that the player has closed unanswered. The indicator brings them back. */
export const postponed = signal<readonly string[]>([]);

/** The indicator has been pressed. Its answer is fetched after the deal, with all other messages. */
export const questioned = signal(false);

export function postpone(question: string): void {
  postponed.value = [...postponed.value, question];
}
