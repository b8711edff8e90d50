export { rankLabel, SuitSymbol } from "./CardSymbols";
export { PracticeBoard } from "./PracticeBoard";
export { PracticeLayout, PracticePanel } from "./PracticePanel";
export { RetryButton } from "./RetryButton";
export { type SearchState, useSearch } from "./useSearch";
