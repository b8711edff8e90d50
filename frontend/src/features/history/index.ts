export { HistoryPanel } from "./HistoryPanel";
export { Replay } from "./Replay";
