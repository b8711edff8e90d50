export { formatDay, isDailyDate } from "./dates";
export { dailyDeal, keepDailies } from "./deals";
export { dailyGame, dailyKind } from "./games";
export { today } from "./today";
