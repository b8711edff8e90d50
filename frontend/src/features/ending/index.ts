export { DeadEndNotice } from "./DeadEndNotice";
export { GivenUpMessage } from "./GivenUpMessage";
export { NextGameButtons } from "./NextGameButtons";
