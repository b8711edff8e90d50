export { KeysPanel } from "./KeysPanel";
export { MenuPanel } from "./MenuPanel";
