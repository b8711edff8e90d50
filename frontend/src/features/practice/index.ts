export { PracticeBoard } from "./PracticeBoard";
export { PracticePanel } from "./PracticePanel";
export { useAnswer } from "./useAnswer";
