export { analyse } from "./analysis";
export { CanIStillWin } from "./CanIStillWin";
