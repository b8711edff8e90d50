export { type Puzzle, puzzlesOf } from "./puzzle";
export { ReviewPanel } from "./ReviewPanel";
export { toReviewedGame } from "./reviewed-game";
export { TryAgainContent } from "./TryAgain";
