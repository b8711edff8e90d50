export { PausePanel } from "./PausePanel";
