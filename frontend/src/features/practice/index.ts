export { PracticeBoard } from "./PracticeBoard";
export { PracticePanel } from "./PracticePanel";
