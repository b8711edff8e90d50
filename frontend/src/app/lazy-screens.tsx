/**
 * Wraps each component that screens.ts exports, so that it can be used before that file has been
 * downloaded.
 */
import { t } from "@lingui/core/macro";
import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FeatureProps, ScreenName } from "../features/props";
import { AwaitedDownload, downloadFailureText } from "../ui/AwaitedDownload";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { loadedScreens, loadScreens, type Screens } from "./screen-download";

/**
 * The placeholder covers the table at once. Otherwise the player might play on, and be interrupted
 * when the real panel arrives.
 */
const placeholderPanel = (hasFailed: boolean): JSX.Element => (
  <Dialog title={hasFailed ? t`Not available` : t`One moment`}>
    <AwaitedDownload hasFailed={hasFailed} />
  </Dialog>
);

const placeholderNotice = (hasFailed: boolean, { onClose }: { onClose(): void }) =>
  hasFailed ? (
    <Notice title={t`Not available`} onClose={onClose}>
      <p>{downloadFailureText()}</p>
    </Notice>
  ) : null;

/**
 * Wraps a screen that the player asked for. It shows `placeholder` until the screens have arrived.
 */
function lazy<P extends object>(
  pick: (screens: Screens) => ComponentType<P>,
  placeholder: (hasFailed: boolean, props: NoInfer<P>) => JSX.Element | null = placeholderPanel,
): (props: P) => JSX.Element | null {
  return (props) => {
    const [hasFailed, setHasFailed] = useState(false);
    // main.tsx keeps retrying in the background. Opening a screen also tries at once.
    useEffect(() => void loadScreens().catch(() => setHasFailed(true)), []);
    if (!loadedScreens.value) return placeholder(hasFailed, props);
    const Loaded = pick(loadedScreens.value);
    return <Loaded {...props} />;
  };
}

export const JoinPanel = lazy((screens) => screens.JoinPanel);
export const WinPanel = lazy((screens) => screens.WinPanel);
export const ReviewPanel = lazy((screens) => screens.ReviewPanel);
export const CanIStillWin = lazy((screens: Screens) => screens.CanIStillWin, placeholderNotice);
export const PlanCard = lazy((screens: Screens) => screens.PlanCard, placeholderNotice);

/**
 * Wraps a notice that the player did not ask for. It shows nothing until the screens have arrived.
 */
function whenLoaded<P extends object>(pick: (screens: Screens) => ComponentType<P>) {
  return (props: P): JSX.Element | null => {
    const Loaded = loadedScreens.value && pick(loadedScreens.value);
    return Loaded && <Loaded {...props} />;
  };
}

export const TipPicture = whenLoaded((screens) => screens.TipPicture);
export const SyncPrompts = whenLoaded((screens) => screens.SyncPrompts);
export const ChallengeNotice = whenLoaded((screens) => screens.ChallengeNotice);
export const BothResultsAfterLoss = whenLoaded((screens) => screens.BothResultsAfterLoss);
export const DeadEndNotice = whenLoaded((screens) => screens.DeadEndNotice);
export const GivenUpMessage = whenLoaded((screens) => screens.GivenUpMessage);
export const NextGameButtons = whenLoaded((screens) => screens.NextGameButtons);

/** The screens that `openScreen` can open by name. */
export const SCREENS: Record<ScreenName, ComponentType<FeatureProps>> = {
  new: lazy((screens) => screens.NewPanel),
  menu: lazy((screens) => screens.MenuPanel),
  keys: lazy((screens) => screens.KeysPanel),
  pause: lazy((screens) => screens.PausePanel),
  settings: lazy((screens) => screens.SettingsPanel),
  daily: lazy((screens) => screens.DailyPanel),
  challenge: lazy((screens) => screens.ChallengePanel),
  stats: lazy((screens) => screens.StatsPanel),
  history: lazy((screens) => screens.HistoryPanel),
  data: lazy((screens) => screens.DataPanel),
  install: lazy((screens) => screens.InstallPanel),
  join: JoinPanel,
  solver: lazy((screens) => screens.SolverPanel),
  rules: lazy((screens) => screens.RulesPanel),
  lesson: lazy((screens) => screens.LessonPanel),
  puzzles: lazy((screens) => screens.PuzzlesPanel),
};
