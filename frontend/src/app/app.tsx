import { t } from "@lingui/core/macro";
import { computed, effect, signal } from "@preact/signals";
import type { FeatureProps, ScreenName } from "../features/props";
import { GameAdvice } from "../game/advice";
import { GameController } from "../game/controller";
import { showError } from "../game/errors";
import { parseLandingPage } from "../game/landingPages";
import { parseDealPath } from "../game/links";
import { resumeState } from "../game/resumeState";
import { settings } from "../game/settings";
import { GameSwitcher } from "../game/switcher";
import { confirmDifficulty } from "../game/winnable";
import { splitLanguagePrefix } from "../language/languages";
import type { GameLibrary } from "../sync/library";
import { createTable } from "../table";
import { openPanel, pushPanel, topPanel } from "../ui/panels";
import { showPositionToast, showToast } from "../ui/toasts";
import { today } from "../ui/today";
import { JoinPanel, ReviewPanel, SCREENS } from "./lazyScreens";
import { WinScreens } from "./winScreens";

const MOVES_TO_LEARN = 3;

/** Wires the parts of the page together. */
export class App {
  readonly featureProps: FeatureProps;
  readonly winScreens: WinScreens;
  /** Whether the solver's card is on the table. */
  readonly isSolverCardOpen = signal(false);

  constructor(library: GameLibrary, root: HTMLElement) {
    const table = createTable(root, (move) => controller.move(move), settings.value);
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
    effect(() => {
      if (resumeState.value.tipSeen) return;
      const learnt = library.all().some((game) => game.summary.moves >= MOVES_TO_LEARN);
      if (learnt) resumeState.update({ tipSeen: true });
    });
    // A question is about one game, and must not be put again when its card comes back.
    computed(() => !controller.finishing.value && controller.game.value?.id).subscribe(
      this.closeSolverCard,
    );
    computed(() => controller.game.value?.id).subscribe(() => {
      if (controller.game.value) void confirmDifficulty(controller.game.value);
    });
  }

  /** Does what the address asks for. */
  async start(): Promise<void> {
    const { pathname, hash } = location;
    const link = parseDealPath(pathname) ?? parseLandingPage(pathname);
    const { page } = splitLanguagePrefix(pathname);
    // Whoever has just followed a link to an earlier daily does not want today's instead.
    let skip = link !== null && !history.state?.game;
    if (page === "/join") {
      openPanel({
        view: <JoinPanel {...this.featureProps} given={hash.slice(1)} />,
        url: location.href,
      });
    }
    if (page === "/solver") this.open("solver", location.href);
    const { uncelebrated } = resumeState.value;
    await this.featureProps.switcher.start(link);
    this.winScreens.catchUp(uncelebrated);
    if (!link && !["/", "/join", "/solver"].includes(page))
      showToast(t`That link does not lead to a deal.`);
    today.subscribe((date) => {
      if (!skip) this.offerDaily(date);
      skip = false;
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

  private offerDaily(date: string): void {
    const { library, controller, switcher } = this.featureProps;
    const game = controller.game.value;
    if (!game?.date || game.date >= date) return;
    if (library.all().some((other) => other.date === date && other.summary.played)) return;
    const run = () =>
      switcher.openLink({ to: "daily", date, variant: game.variant }).catch(showError);
    const text =
      game.kind === "archive"
        ? t`This day has passed, so a win will not mend a streak. Today's daily deal is ready.`
        : t`Today's daily deal is ready.`;
    showPositionToast(text, { label: t`Play it`, run });
  }
}
