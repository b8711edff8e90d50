import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import "../ui/styles/felts.css";
import "./shell.css";
import { type JSX, render } from "preact";
import { prefetchDailies } from "../game/dailies/deals";
import { refreshCatalogue } from "../game/winnable";
import { reloadWhenReachable } from "../pwa";
import { nextTask, openLibrary } from "../sync";
import { supportBrowserTranslation } from "../ui/browserTranslation";
import { keepFocus } from "../ui/focus";
import { completeHead } from "../ui/head";
import { allWords, keepWords, loadLocale } from "../ui/language";
import { Panels, topPanel } from "../ui/panels";
import { guardPresses } from "../ui/presses";
import { App } from "./app";
import { preloadScreens } from "./screens";
import { listenForShortcuts } from "./shortcuts";
import { Toolbar } from "./Toolbar";
import { TopBar } from "./TopBar";
import { followTheme } from "./theme";

const part = (id: string) => document.getElementById(id) as HTMLElement;

async function main(): Promise<void> {
  followTheme();
  guardPresses();
  supportBrowserTranslation();
  const speaking = loadLocale(import.meta.url);
  speaking.catch(() => reloadWhenReachable(() => false));
  // The first formatter loads the browser's locale data, which is best done while the words travel.
  setTimeout(() => new Intl.NumberFormat());
  const [library] = await Promise.all([openLibrary(), speaking]);
  completeHead();
  const app = new App(library, part("table"));
  const { controller } = app.featureProps;
  keepFocus(part("below"), () => controller.table.focus());
  const started = app.start();
  listenForShortcuts(app);
  render(<TopBar {...app.featureProps} />, part("above"));
  const renderBelow = (notices?: JSX.Element) =>
    render(
      <>
        {notices}
        <Toolbar app={app} />
        <Panels />
      </>,
      part("below"),
    );
  renderBelow();

  // The rest is for later and for offline, and must not compete with the first deal.
  await started;
  const isBusy = () =>
    controller.finishing.value || app.isSolverCardOpen.value || Boolean(topPanel.value);
  const notices = allWords()
    .then(() => import("./Notices"))
    .then(({ Notices }) => renderBelow(<Notices app={app} />));
  const updates = notices
    .then(() => import("../pwa/updates"))
    .then(({ startServiceWorker }) => startServiceWorker(isBusy, keepWords));
  Promise.all([updates, library.connect()]).catch(() =>
    reloadWhenReachable(() => isBusy() || library.sync.isOnlyInMemory()),
  );
  await notices.catch(() => {});
  await nextTask();
  prefetchDailies();
  await nextTask();
  await Promise.allSettled([preloadScreens(), refreshCatalogue()]);
}

// browser-check.ts has run by now.
if (part("too-old").hidden) void main();
