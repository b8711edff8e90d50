/** Hints, endings, the review and the page's solver. docs/hints.md and docs/review.md explain how. */

export { createSearchClient } from "./client";
export type * from "./results";
