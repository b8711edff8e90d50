export { SyncIndicator } from "./SyncIndicator";
export { SyncPrompts } from "./SyncPrompts";
