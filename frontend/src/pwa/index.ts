export { install, installed } from "./install";
export { startPwa } from "./updates";
