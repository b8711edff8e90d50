/** The features that are fetched after the first deal. */
import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FeatureProps, ScreenName } from "../features/props";
import { nextTask } from "../sync";
import { Dialog } from "../ui/Dialog";
import { allWords } from "../ui/language";
import { Notice } from "../ui/Notice";

const unfetched = (): string =>
  t`This part of the page could not be fetched. Reload when you are back online.`;

const preloads: (() => Promise<void>)[] = [];
const fetchShared = () => Promise.all([allWords(), import("../ui/styles/forms.css")]);

/** Fetches every feature, so that they open offline even where no service worker can run. */
export async function preloadScreens(): Promise<void> {
  await fetchShared();
  for (const preload of preloads) {
    preload().catch(() => {});
    await nextTask();
  }
}

/** A component whose code is fetched when it is first shown, with `standIn` shown until then. */
function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  standIn: (failed: boolean, props: NoInfer<P>) => JSX.Element | null = emptyPanel,
): (props: P) => JSX.Element | null {
  const loaded = signal<ComponentType<P> | null>(null);
  const preload = async (): Promise<void> => {
    await fetchShared();
    loaded.value ??= await load();
  };
  preloads.push(preload);
  return (props) => {
    const [failed, setFailed] = useState(false);
    useEffect(() => void preload().catch(() => setFailed(true)), []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : standIn(failed, props);
  };
}

/** It covers the table at once, so that no panel opens later over a game that has gone on. */
const emptyPanel = (failed: boolean): JSX.Element => (
  <Dialog title={failed ? t`Not available` : t`One moment`}>
    {failed ? <p role="alert">{unfetched()}</p> : <progress aria-label={t`Fetching`} />}
  </Dialog>
);

export const JoinPanel = lazy(async () => (await import("../features/data")).JoinPanel);

export const SCREENS: Record<ScreenName, ComponentType<FeatureProps>> = {
  new: lazy(async () => (await import("../features/new")).NewPanel),
  menu: lazy(async () => (await import("../features/menu")).MenuPanel),
  keys: lazy(async () => (await import("../features/menu")).KeysPanel),
  settings: lazy(async () => (await import("../features/settings")).SettingsPanel),
  daily: lazy(async () => (await import("../features/daily")).DailyPanel),
  stats: lazy(async () => (await import("../features/stats")).StatsPanel),
  history: lazy(async () => (await import("../features/history")).HistoryPanel),
  data: lazy(async () => (await import("../features/data")).DataPanel),
  install: lazy(async () => (await import("../features/data")).InstallPanel),
  join: JoinPanel,
  solver: lazy(async () => (await import("../features/solver-page")).SolverPanel),
  lesson: lazy(async () => (await import("../features/lesson")).LessonPanel),
  mistakes: lazy(async () => (await import("../features/review")).MistakesPanel),
};

export const WinPanel = lazy(async () => (await import("../features/win")).WinPanel);
export const ReviewPanel = lazy(async () => (await import("../features/review")).ReviewPanel);

const emptyCard = (failed: boolean, { onClose }: { onClose(): void }): JSX.Element | null =>
  failed ? (
    <Notice title={t`Not available`} onClose={onClose}>
      <p>{unfetched()}</p>
    </Notice>
  ) : null;

export const CanIStillWin = lazy(
  async () => (await import("../features/can-i-still-win")).CanIStillWin,
  emptyCard,
);
export const PlanCard = lazy(async () => (await import("../features/plan")).PlanCard, emptyCard);
