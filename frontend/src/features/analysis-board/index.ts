export { AnalysisBoard, AnalysisBoardContent } from "./AnalysisBoard";
export { afterCursorRests, BestMoves, useAdvice } from "./advice";
export * from "./state";
