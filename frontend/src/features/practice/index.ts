export { ActionButton } from "./ActionButton";
export { rankLabel, SuitSymbol } from "./CardSymbols";
export { GameSelect } from "./GameSelect";
export { PracticeBoard } from "./PracticeBoard";
export { PracticeLayout, PracticePanel } from "./PracticePanel";
export { RetryButton } from "./RetryButton";
export { usePageAddress } from "./usePageAddress";
export { type SearchState, useSearch } from "./useSearch";
