/** The page's entry point: deals a game, then downloads what is needed later and offline. */
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import "../ui/styles/felts.css";
import "./shell.css";
import { render } from "preact";
import { prefetchDailies } from "../game/dailies/deals";
import { refreshCatalogue } from "../game/winnable";
import { activateLocale } from "../language/i18n";
import { localeFor } from "../language/languages";
// The browser offers to install only once, and may do so before the screens have arrived.
import "../pwa/install";
import { reloadOutdatedPage } from "../pwa/outdated";
import { openLibrary } from "../sync";
import { supportBrowserTranslation } from "../ui/browser-translation";
import { keepFocus } from "../ui/focus";
import { completeHead } from "../ui/head";
import { rememberLanguage } from "../ui/language";
import { Panels } from "../ui/panels";
import { guardPresses } from "../ui/presses";
import { retryUntilDone } from "../ui/retry";
import { App } from "./app";
import { Notices } from "./Notices";
import { loadScreens } from "./screen-download";
import { listenForShortcuts } from "./shortcuts";
import { Toolbar } from "./Toolbar";
import { TopBar } from "./TopBar";
import { followTheme } from "./theme";
import { translation } from "./translation";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

async function main(): Promise<void> {
  followTheme();
  guardPresses();
  supportBrowserTranslation();
  const [library, { language, messages }] = await Promise.all([openLibrary(), translation]);
  activateLocale(language, localeFor(language, navigator.languages), messages);
  rememberLanguage();
  completeHead();

  const app = new App(library, byId("table"));
  keepFocus(byId("below"), () => app.featureProps.controller.table.focus());
  const firstDeal = app.start();
  listenForShortcuts(app);
  render(<TopBar {...app.featureProps} />, byId("above"));
  render(
    <>
      <Notices app={app} />
      <Toolbar app={app} />
      <Panels />
    </>,
    byId("below"),
  );
  library.sync.isOutdated.subscribe((isOutdated) => {
    if (isOutdated) void reloadOutdatedPage(() => app.isBusy());
  });

  // The rest must not compete with the first deal for the network.
  await firstDeal;
  void library.connect();
  prefetchDailies();
  void refreshCatalogue();
  const screens = await retryUntilDone(loadScreens);
  screens.startArticles(app.featureProps);
  // The service worker starts last, so that it finds most of its files in the browser's cache.
  screens.startServiceWorker(() => app.isBusy());
}

// browser-check.ts has run by now, and shows this message in a browser that is too old.
if (byId("too-old").hidden) void main();
