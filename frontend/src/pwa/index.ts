export { installLosesCookie, installPrompt, isInstalled, isIos } from "./install";
export { installFailure, installFailureMessage } from "./install-failure";
export { startServiceWorker } from "./updates";
