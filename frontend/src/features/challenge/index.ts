export { ChallengeNotice } from "./ChallengeNotice";
export { ChallengePanel } from "./ChallengePanel";
export { Comparison } from "./Comparison";
export { ComparisonAfterLoss } from "./ComparisonAfterLoss";
export { ShareResultButton } from "./ShareResultButton";
export { WatchButton } from "./WatchButton";
