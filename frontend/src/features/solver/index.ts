export { SolverCard } from "./SolverCard";
