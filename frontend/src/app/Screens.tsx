import type { JSX } from "preact";
import type { PanelProps } from "../features/page";
import type { App, Screen } from "./app";
import { type Lazy, lazy } from "./lazy";

export interface ScreenProps extends PanelProps {
  readonly app: App;
}

const SCREENS: Record<Screen, Lazy<ScreenProps>> = {
  new: lazy(async () => (await import("../features/new/NewPanel")).NewPanel),
  menu: lazy(async () => (await import("../features/menu/MenuPanel")).MenuPanel),
  win: lazy(async () => (await import("../features/win/WinPanel")).WinPanel),
  settings: lazy(async () => (await import("../features/settings/SettingsPanel")).SettingsPanel),
  keys: lazy(async () => (await import("../features/menu/KeysPanel")).KeysPanel),
  daily: lazy(async () => (await import("../features/daily/DailyPanel")).DailyPanel),
  stats: lazy(async () => (await import("../features/stats/StatsPanel")).StatsPanel),
  history: lazy(async () => (await import("../features/history/HistoryPanel")).HistoryPanel),
  data: lazy(async () => (await import("../features/data/DataPanel")).DataPanel),
  join: lazy(async () => (await import("../features/data/JoinPanel")).JoinPanel),
};

export const SolverCard = lazy(
  async () => (await import("../features/solver/SolverCard")).SolverCard,
);

/** Fetches every screen, so that they open offline even where no service worker can run. */
export const preloadScreens = (): Promise<unknown> =>
  Promise.allSettled([...Object.values(SCREENS), SolverCard].map((screen) => screen.preload()));

export function Screens({ app }: { readonly app: App }): JSX.Element | null {
  const name = app.screen.value;
  if (!name) return null;
  const Shown = SCREENS[name];
  return <Shown key={name} app={app} actions={app} library={app.library} onClose={app.close} />;
}
