export { openMistakePuzzles } from "./MistakePractice";
export { PuzzlesPanel } from "./PuzzlesPanel";
