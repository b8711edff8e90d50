export { DailyPanel } from "./DailyPanel";
export { DailyResult } from "./DailyResult";
