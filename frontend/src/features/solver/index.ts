export { analyse } from "./analysis";
export { SolverCard } from "./SolverCard";
