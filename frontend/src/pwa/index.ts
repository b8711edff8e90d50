export { install, installed, installsEmpty, isIos } from "./install";
export { startPwa } from "./updates";
