export { PracticeBoard } from "./PracticeBoard";
export { PracticePanel } from "./PracticePanel";
export { useSearch } from "./useSearch";
