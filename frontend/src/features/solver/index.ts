export { SolverCard } from "./SolverCard";
export { analyse } from "./analysis";
