export { installLosesCookie, installPrompt, isInstalled, isIos } from "./install";
export { reloadOutdatedPage } from "./outdated";
export { startServiceWorker } from "./updates";
