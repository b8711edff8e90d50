/** Hints and endings, worked out from the visible cards alone. docs/hints.md explains how. */
export type { Adviser, Hint, Outlook } from "./advice";
export { createAdviser } from "./client";
export { type View, visible } from "./view";
