export { Filters, type GameFilter } from "./Filters";
export { StatsPanel } from "./StatsPanel";
