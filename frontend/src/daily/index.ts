export { dailyDeal, keepDailies } from "./deals";
export { dailyKind, today } from "./today";
