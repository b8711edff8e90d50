export { AnalysisBoard, AnalysisBoardContent } from "./AnalysisBoard";
export { BestMoves, useAdvice } from "./advice";
export * from "./state";
