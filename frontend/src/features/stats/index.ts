export { Filters, type GameFilter, listedVariants } from "./Filters";
export { StatsPanel } from "./StatsPanel";
