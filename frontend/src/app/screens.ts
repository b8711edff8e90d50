/**
 * Everything in the features that play can start without. It is one file in the build, which
 * lazyScreens.tsx downloads after the first deal. Nothing else may import it.
 */
import "../ui/styles/forms.css";

export { CanIStillWin } from "../features/can-i-still-win";
export { DailyPanel } from "../features/daily";
export { DataPanel, InstallPanel, JoinPanel } from "../features/data";
export { DeadEndNotice, GivenUpMessage, NextGameButtons } from "../features/ending";
export { HistoryPanel } from "../features/history";
export { LessonPanel } from "../features/lesson";
export { KeysPanel, MenuPanel } from "../features/menu";
export { NewPanel } from "../features/new";
export { PlanCard } from "../features/plan";
export { MistakesPanel, ReviewPanel } from "../features/review";
export { SyncPrompts } from "../features/saving";
export { SettingsPanel } from "../features/settings";
export { SolverPanel } from "../features/solver-page";
export { StatsPanel } from "../features/stats";
export { WinPanel } from "../features/win";
