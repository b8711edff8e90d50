export { WinPanel } from "./WinPanel";
