export { installLosesCookie, installPrompt, isInstalled, isIos } from "./install";
export { installFailure, installFailureMessage } from "./install-failure";
export { reloadOutdatedPage } from "./outdated";
export { startServiceWorker } from "./updates";
