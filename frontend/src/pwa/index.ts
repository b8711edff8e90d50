export { installLosesCookie, installPrompt, isInstalled, isIos } from "./install";
export { reloadWhenReachable } from "./refetch";
