import "./styles/base.css";
import "./styles/controls.css";
import "./styles/felts.css";
import "./styles/shell.css";
import "./styles/notices.css";
import { render } from "preact";
import { App } from "./app/app";
import { Notices } from "./app/Notices";
import { preloadScreens, Screens } from "./app/Screens";
import { listenForShortcuts } from "./app/shortcuts";
import { Toolbar } from "./app/Toolbar";
import { TopBar } from "./app/TopBar";
import { followTheme } from "./app/theme";
import { keepWinnableDeals } from "./app/winnable";
import { keepDailies } from "./daily";
import { startPwa } from "./pwa";
import { openLibrary } from "./sync";

const part = (id: string) => document.getElementById(id) as HTMLElement;

async function main(): Promise<void> {
  followTheme();
  const library = await openLibrary();
  const app = new App(library, part("table"));
  const started = app.start();
  listenForShortcuts(app);
  render(<TopBar app={app} />, part("above"));
  render(
    <>
      <Notices app={app} />
      <Toolbar app={app} />
      <Screens app={app} />
    </>,
    part("below"),
  );

  // The rest is for later and for offline, and must not compete with the first deal.
  await started;
  startPwa(() => app.play.finishing.value || Boolean(app.screen.value ?? app.question.value));
  keepDailies();
  await Promise.all([preloadScreens(), keepWinnableDeals()]);
}

void main();
