export { NewPanel } from "./NewPanel";
