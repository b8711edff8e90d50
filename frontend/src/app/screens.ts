/**
 * The parts of the page that a game can start without. The build makes them one script, which
 * main.tsx starts to download after the first deal. Only screen-download.ts may import this file,
 * since a static import would put all of it in the main script. The rest of app/ uses the wrappers
 * in lazy-screens.tsx.
 */
import "../ui/styles/forms.css";

export { CanIStillWin } from "../features/can-i-still-win";
export { BothResultsAfterLoss, ChallengeNotice, ChallengePanel } from "../features/challenge";
export { DailyPanel } from "../features/daily";
export { DataPanel, InstallPanel, JoinPanel } from "../features/data";
export { TipPicture } from "../features/diagram";
export { DeadEndNotice, GivenUpMessage, NextGameButtons } from "../features/ending";
export { HistoryPanel } from "../features/history";
export { LessonPanel } from "../features/lesson";
export { KeysPanel, MenuPanel } from "../features/menu";
export { NewPanel } from "../features/new";
export { PausePanel } from "../features/pause";
export { PlanCard } from "../features/plan";
export { PuzzlesPanel } from "../features/puzzles";
export { ReviewPanel } from "../features/review";
export { RulesPanel, startArticles } from "../features/rules";
export { SyncPrompts } from "../features/saving";
export { SettingsPanel } from "../features/settings";
export { SolverPanel } from "../features/solver-page";
export { StatsPanel } from "../features/stats";
export { WinPanel } from "../features/win";
export { startServiceWorker } from "../pwa";
