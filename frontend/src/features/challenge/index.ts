export { BothResults } from "./BothResults";
export { BothResultsAfterLoss } from "./BothResultsAfterLoss";
export { ChallengeNotice } from "./ChallengeNotice";
export { ChallengePanel } from "./ChallengePanel";
export { ShareResultButton } from "./ShareResultButton";
export { WatchButton } from "./WatchButton";
