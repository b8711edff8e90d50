export { Filters, type GameFilter } from "./Filters";
export { StatsPanel } from "./StatsPanel";
export { VariantSummary, type WonGameProps } from "./VariantSummary";
