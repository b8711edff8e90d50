export { installLosesCookie, installPrompt, isInstalled, isIos } from "./install";
export { startServiceWorker } from "./updates";
