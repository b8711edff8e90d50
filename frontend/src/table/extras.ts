/** What play can begin without. It is fetched once the first cards are painted. */
export { celebrate } from "./celebration";
export { Overlay } from "./overlay";
export { soundChange, soundWin, wakeSound } from "./sound";
