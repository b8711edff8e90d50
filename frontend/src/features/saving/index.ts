export { LatePrompts as SyncPrompts } from "./LatePrompts";
export { SyncIndicator } from "./SyncIndicator";
