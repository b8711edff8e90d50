export { PracticeBoard } from "./PracticeBoard";
export { PracticePanel } from "./PracticePanel";
export { RetryButton } from "./RetryButton";
export { useSearch } from "./useSearch";
