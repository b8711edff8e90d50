/** Hints, endings, the review and the page's solver. docs/hints.md and docs/review.md explain how. */
export type * from "./advice";
export { createAdviser } from "./client";
