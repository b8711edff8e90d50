export { MistakesPanel } from "./MistakesPanel";
export { ReviewPanel } from "./ReviewPanel";
