export { DeadEnd } from "./DeadEnd";
export { GivenUp } from "./GivenUp";
export { NextGame } from "./NextGame";
