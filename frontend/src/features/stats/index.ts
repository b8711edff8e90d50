export { type Filter, Filters } from "./Filters";
export { StatsPanel } from "./StatsPanel";
export { type ResultProps, VariantRecord } from "./VariantRecord";
