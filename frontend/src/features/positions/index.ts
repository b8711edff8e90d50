export { SolverPanel } from "./SolverPanel";
