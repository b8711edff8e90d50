export { DailyPanel } from "./DailyPanel";
export { DailyResult } from "./DailyResult";
export { dailyMessage } from "./messages";
