import { t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import type { FeatureProps, ScreenName } from "../features/props";
import { GameAdvice } from "../game/advice";
import { GameController } from "../game/controller";
import { showError } from "../game/errors";
import { parseLandingPage } from "../game/landing-pages";
import { parseDealAddress } from "../game/links";
import { resumeState } from "../game/resume-state";
import { settings } from "../game/settings";
import { GameSwitcher } from "../game/switcher";
import { dropTipsOncePlayed } from "../game/tips";
import { confirmDifficulty } from "../game/winnable";
import { splitLanguagePrefix } from "../language/languages";
import type { GameLibrary } from "../sync/library";
import { createTable } from "../table";
import { openPanel, pushPanel, topPanel } from "../ui/panels";
import { showPositionToast, showRefusalToast, showToast } from "../ui/toasts";
import { today } from "../ui/today";
import { JoinPanel, ReviewPanel, SCREENS } from "./lazy-screens";
import { WinScreens } from "./win-screens";

/** Creates the table and the objects that run a game, and hands them to the features as props. */
export class App {
  readonly featureProps: FeatureProps;
  readonly winScreens: WinScreens;
  /** Whether the answer to "Can I still win?" is shown over the table. */
  readonly isSolverCardOpen = signal(false);

  constructor(library: GameLibrary, root: HTMLElement) {
    const table = createTable(
      root,
      { onMove: (move) => controller.move(move), onRefusal: showRefusalToast },
      settings.value,
    );
    settings.subscribe((options) => table.setOptions(options));
    const controller = new GameController(library, table);
    this.featureProps = {
      library,
      controller,
      advice: new GameAdvice(controller),
      switcher: new GameSwitcher(library, controller, (game) => this.winScreens.queue(game)),
      openScreen: (screen) => this.open(screen),
      openReview: (game) => pushPanel({ view: <ReviewPanel {...this.featureProps} game={game} /> }),
      askSolver: () => {
        this.featureProps.advice.closePlan();
        this.isSolverCardOpen.value = true;
      },
    };
    this.winScreens = new WinScreens(this.featureProps);
    dropTipsOncePlayed(library, controller);
    // The solver's card is about one game. Close it when the game changes or is being finished, or
    // it would reappear afterwards and ask the solver again, which counts as help.
    computed(() => !controller.finishing.value && controller.game.value?.id).subscribe(
      this.closeSolverCard,
    );
    // Subscribing to the id runs this once for each game, and not on every move.
    computed(() => controller.game.value?.id).subscribe(() => {
      if (controller.game.value) void confirmDifficulty(controller.game.value);
    });
  }

  /** Opens the game, and any panel, that the address asks for. */
  async start(): Promise<void> {
    const { pathname, hash } = location;
    const link = parseDealAddress(location) ?? parseLandingPage(pathname);
    const { page } = splitLanguagePrefix(pathname);
    // GameSwitcher records the game's id in the history entry, and a reload keeps that entry.
    const isReload = Boolean(history.state?.game);
    // A player who has just followed a link to an earlier daily does not want today's instead.
    let skipDailyOffer = link !== null && !isReload;
    if (page === "/join") {
      openPanel({
        view: <JoinPanel {...this.featureProps} given={hash.slice(1)} />,
        url: location.href,
      });
    }
    if (page === "/puzzles") this.open("puzzles", location.href);
    if (page === "/solver") this.open("solver", location.href);
    const { uncelebrated } = resumeState.value;
    await this.featureProps.switcher.start(link);
    this.winScreens.showMissedWin(uncelebrated);
    // The page at /help links to the lesson in this way.
    if (hash === "#lesson") this.open("lesson");
    const isKnownAddress = link !== null || ["/", "/join", "/puzzles", "/solver"].includes(page);
    if (!isKnownAddress) showToast(t`That link does not lead to a deal.`);
    today.subscribe((date) => {
      if (!skipDailyOffer) this.offerTodaysDaily(date);
      skipDailyOffer = false;
    });
  }

  readonly closeSolverCard = (): void => {
    this.isSolverCardOpen.value = false;
  };

  /** Whether a reload would interrupt something, or lose moves that are held only in memory. */
  isBusy(): boolean {
    const { controller, library } = this.featureProps;
    const isTableCovered = this.isSolverCardOpen.value || topPanel.value !== undefined;
    return isTableCovered || controller.finishing.value || library.sync.isOnlyInMemory();
  }

  hint(): void {
    this.closeSolverCard();
    void this.featureProps.advice.hint();
  }

  private open(screen: ScreenName, url?: string): void {
    const View = SCREENS[screen];
    openPanel({ view: <View {...this.featureProps} />, url });
  }

  /** Offers today's daily if it is unplayed and an earlier day's daily is on the table. */
  private offerTodaysDaily(date: string): void {
    const { library, controller, switcher } = this.featureProps;
    const game = controller.game.value;
    if (!game?.date || game.date >= date) return;
    if (library.all().some((other) => other.date === date && other.summary.played)) return;
    const run = () =>
      switcher.openLink({ to: "daily", date, variant: game.variant }).catch(showError);
    const text =
      game.kind === "archive"
        ? t`This day has passed, so a win will not count for your streak. Today's daily deal is ready.`
        : t`Today's daily deal is ready.`;
    showPositionToast(text, {
      label: t({ message: "Play it", comment: "A button. “It” is today’s daily deal." }),
      run,
    });
  }
}
