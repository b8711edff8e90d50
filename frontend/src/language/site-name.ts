import { signal } from "@preact/signals";

const name = signal("");

/** The name that the host has given the site. It is text, and may hold any character. */
export const siteName = (): string => name.value;

export function setSiteName(given: string): void {
  name.value = given;
}
