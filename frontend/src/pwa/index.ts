export { install, installed, installsEmpty, isIos } from "./install";
export { reloadWhenReachable } from "./refetch";
