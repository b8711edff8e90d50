import { t } from "@lingui/core/macro";
import { newGame, randomDeal, VARIANTS, type VariantKey } from "../engine";
import { isWonGame } from "../sync/core/record";
import type { GameLibrary, GameSpec, SavedGame } from "../sync/library";
import { setAddress } from "../ui/history";
import { homePath } from "../ui/language";
import { returnToTable, topPanel } from "../ui/panels";
import { showPositionToast, showToast } from "../ui/toasts";
import { today } from "../ui/today";
import {
  chooseGame,
  type GameDecision,
  type GameEvent,
  isSavedGame,
  resumeStateAfterChange,
  resumeStateAfterDecision,
} from "./choice";
import type { GameController } from "./controller";
import { dailyDeal, dailyKind } from "./dailies/deals";
import { showError } from "./errors";
import { isHelpEntry } from "./help-log";
import { isLandingPageFor, type LandingPage } from "./landing-pages";
import { type DealLink, dealPath } from "./links";
import { type ChoiceContext, GameQueries, isOrdinary, isPlayed, type TabGame } from "./queries";
import { receiveChallenge } from "./received-challenges";
import { resumeState, saveResumeState } from "./resume-state";
import { newGameChoices } from "./settings";
import { logEarlierPeek, shownDealWarning, wasDealShownElsewhere } from "./shown-deals";
import { whyNotCounted } from "./statistics";
import { gameLeftForAnotherPage, rememberTabGame } from "./tab-game";
import { cachedWinnableDeal, findWinnableDeal } from "./winnable";

/** How long a browser that has lost its storage waits for the server's games before it deals. */
const RESTORE_WAIT_MS = 2500;
/**
 * Changes from elsewhere are collected for this long. When another device gives a game up and deals
 * the next, the two changes arrive separately but should lead to one decision.
 */
const UPDATE_BATCH_MS = 50;

/**
 * The only code that changes which game is on the table. It reports each event to `chooseGame`, and
 * carries out the decision.
 */
export class GameSwitcher {
  private tabGame: TabGame | null = null;

  constructor(
    private readonly library: GameLibrary,
    private readonly controller: GameController,
    /** Called with a game that was as good as won, and was finished because the player left it. */
    private readonly onFinishedOnLeaving: (game: SavedGame) => void,
  ) {
    controller.game.subscribe((game) => {
      if (game) saveResumeState(resumeStateAfterChange(resumeState.value, game));
    });
    library.statsSince.subscribe(() => this.handleUpdate([]));
    today.subscribe(() => this.handleUpdate([]));
    const changedIds = new Set<string>();
    library.onChange(({ id, cause }) => {
      if (cause === "local") return;
      if (changedIds.size === 0) {
        setTimeout(() => {
          this.handleUpdate(changedIds);
          changedIds.clear();
        }, UPDATE_BATCH_MS);
      }
      changedIds.add(id);
    });
  }

  /** The game that "Back to your game" leads to. */
  get waitingGame(): SavedGame | undefined {
    return new GameQueries(this.context).waitingGame();
  }

  /** The game that `deal` or `dealNumber` would give up if asked for the same variant. */
  get gameToGiveUp(): SavedGame | undefined {
    return new GameQueries(this.context).gameToGiveUp();
  }

  /** The variant's game in progress that was played last, dailies apart. */
  gameInProgress(variant: VariantKey): SavedGame | undefined {
    const games = new GameQueries(this.context);
    return games.recent(
      (game) => game.variant === variant && isOrdinary(game) && games.isInProgress(game),
    )[0];
  }

  /**
   * Puts the first game on the table. The address's link is followed unless this tab has followed it
   * before. The player may choose a game during any of the waits here, and that choice then stands.
   */
  async start(link: DealLink | LandingPage | null): Promise<void> {
    const tabGameId = history.state?.game ?? (link ? undefined : gameLeftForAnotherPage());
    const hasLostStorage =
      this.library.all().length === 0 && document.cookie.includes("csrftoken=");
    if (hasLostStorage) await this.waitForServerGames();
    let linkError: unknown;
    try {
      const spec = link && !this.library.get(tabGameId) && (await this.resolveLink(link));
      if (spec && !this.tabGame) this.handle({ kind: "link", spec });
    } catch (error) {
      linkError = error;
    }
    const event = { kind: "start", tabGameId } as const;
    const needsDeal = !this.tabGame && chooseGame(event, this.context)?.show === "any";
    const { variant } = newGameChoices.value;
    const winnableDeal = needsDeal ? await this.winnableDealIfChosen(variant) : undefined;
    if (!this.tabGame) this.handle(event, winnableDeal);
    if (linkError) showError(linkError);
  }

  resume(id: string): void {
    this.handleRequest({ kind: "resume", id });
  }

  /** Resumes or starts the link's deal, and leaves the current game open. Rejects if it cannot. */
  async openLink(link: DealLink): Promise<void> {
    const spec = await this.unlessPlayerMovesOn(this.resolveLink(link));
    if (spec) this.handleRequest({ kind: "link", spec });
  }

  /** Starts another game of a deal, and leaves the current game open. */
  playAfresh(variant: VariantKey, deal: number): void {
    this.handleRequest({ kind: "deal", spec: numberedSpec(variant, deal), replacesCurrent: false });
  }

  /**
   * Starts this deal, and gives up the game on the table if that is of the same variant. If the deal
   * is blocked, it throws instead.
   */
  dealNumber(variant: VariantKey, deal: number): void {
    this.handleRequest({ kind: "deal", spec: numberedSpec(variant, deal), replacesCurrent: true });
  }

  /**
   * Starts a random or a winnable deal, and gives up the game on the table if that is of the same
   * variant. Rejects if no deal is found.
   */
  async deal(
    variant: VariantKey,
    choice = newGameChoices.value[variant],
    signal?: AbortSignal,
  ): Promise<void> {
    let winnableDeal: number | undefined;
    if (choice !== "any") {
      const search = findWinnableDeal(variant, choice, this.library.all(), signal);
      const found = await this.unlessPlayerMovesOn(search);
      if (found === null) return;
      winnableDeal = found;
    }
    const spec = newDealSpec(variant, winnableDeal);
    this.handleRequest({ kind: "deal", spec, replacesCurrent: true });
  }

  /** Carries the game on the table over to a new game with a short log, and shows that one. */
  carryOver(): void {
    if (this.tabGame) this.resume(this.library.carryOver(this.tabGame.id).id);
  }

  /**
   * Call when a key or a file is bringing games. Unless the game on the table is in progress, it
   * becomes a placeholder, so that a game in progress among the arrivals replaces it.
   */
  expectGames(): void {
    const game = this.controller.game.value;
    if (game) {
      saveResumeState(resumeStateAfterChange({ ...resumeState.value, standIn: game.id }, game));
    }
    this.handleUpdate([]);
  }

  /** Also resets the address, so that a reload does not follow a link into the same deal again. */
  markWinScreenShown(id: string): void {
    resumeState.update({ celebrated: id, uncelebrated: "" });
    if (id === this.tabGame?.id) setAddress(homePath(), {});
  }

  private get context(): ChoiceContext {
    const { library, controller } = this;
    return {
      games: library.all(),
      resumeState: resumeState.value,
      tabGame: this.tabGame && { ...this.tabGame, finishing: controller.finishing.value },
      statsSince: library.statsSince.value,
      now: Date.now(),
    };
  }

  /**
   * A browser with a cookie but no games has lost its storage, and the server still has the games.
   * The game that it showed last becomes a placeholder, so that a game in progress can replace it.
   */
  private async waitForServerGames(): Promise<void> {
    resumeState.update({ standIn: resumeState.value.current });
    const timeout = new Promise((resolve) => setTimeout(resolve, RESTORE_WAIT_MS));
    this.library.connect();
    await Promise.race([this.library.firstContact, timeout]);
  }

  private async resolveLink(link: DealLink | LandingPage): Promise<GameSpec> {
    if (link.to === "variant") return this.gameOfVariant(link.variant);
    if (link.to === "today") return this.resolveLink(this.linkToTodaysDaily());
    // The challenge is stored first, so that it is kept even if a daily's deal cannot be fetched.
    if (link.challengeCode !== undefined) receiveChallenge(dealPath(link), link.challengeCode);
    if (link.to === "deal") return numberedSpec(link.variant, link.deal);
    const { variant, date } = link;
    const saved = this.library.all().find((game) => game.date === date && game.variant === variant);
    const deal = saved?.deal ?? (await dailyDeal(date, variant));
    return { variant, deal, kind: dailyKind(date), date };
  }

  /** The variant's game in progress, or else its latest deal if that is unplayed, or a new one. */
  private async gameOfVariant(variant: VariantKey): Promise<GameSpec> {
    newGameChoices.update({ variant });
    const inProgress = this.gameInProgress(variant);
    if (inProgress) return inProgress;
    const games = new GameQueries(this.context);
    const [latest] = games.recent((game) => game.variant === variant && isOrdinary(game));
    if (latest && !isPlayed(latest) && games.isOpen(latest)) return latest;
    return newDealSpec(variant, await this.winnableDealIfChosen(variant));
  }

  /** Today's daily that is in progress, or else that of the variant last chosen under New. */
  private linkToTodaysDaily(): DealLink {
    const games = new GameQueries(this.context);
    const date = today.value;
    const [inProgress] = games.recent((game) => game.date === date && games.isInProgress(game));
    const { variant } = inProgress ?? newGameChoices.value;
    return { to: "daily", date, variant: VARIANTS[variant].hasDaily ? variant : "yukon" };
  }

  /** Undefined if New is set to any deal for this variant, or if no winnable one can be found. */
  private async winnableDealIfChosen(variant: VariantKey): Promise<number | undefined> {
    const choice = newGameChoices.value[variant];
    if (choice === "any") return undefined;
    return findWinnableDeal(variant, choice, this.library.all()).catch(() => undefined);
  }

  /** The result of `work`, or null if the player has changed panels or moved a card meanwhile. */
  private async unlessPlayerMovesOn<T>(work: Promise<T>): Promise<T | null> {
    const panel = topPanel.peek();
    const position = this.controller.position.peek();
    const result = await work;
    const hasChangedPanel = topPanel.peek() !== panel;
    const hasTableChanged = !panel && this.controller.position.peek() !== position;
    return hasChangedPanel || hasTableChanged ? null : result;
  }

  private handleUpdate(ids: Iterable<string>): void {
    if (this.tabGame) this.handle({ kind: "update", ids: new Set(ids) });
  }

  /** Handles something that the player asked for, which also closes the panels. */
  private handleRequest(event: GameEvent): void {
    this.handle(event);
    returnToTable();
  }

  /** `winnableDeal` is used if the decision is to show any new deal. */
  private handle(event: GameEvent, winnableDeal?: number): void {
    const decision = chooseGame(event, this.context);
    if (!decision) return;
    this.endGameBeingLeft(decision);
    const { show, redealOf } = decision;
    const game = isSavedGame(show)
      ? show
      : this.createGame(show === "any" ? this.anyNewDeal(winnableDeal) : show, redealOf);
    const requestedAtLogLength = decision.shownAs === "requested" ? game.log.length : undefined;
    this.tabGame = { id: game.id, requestedAtLogLength };
    rememberTabGame(game.id);
    saveResumeState(resumeStateAfterDecision(resumeState.value, game, decision));
    if (game.id !== this.controller.game.value?.id) this.controller.open(game);
    this.announce(game, decision);
    const { pathname, href } = location;
    const addressFitsGame = pathname === dealPath(game) || isLandingPageFor(pathname, game);
    setAddress(addressFitsGame ? href : homePath(), { game: game.id });
  }

  private endGameBeingLeft({ giveUp, finish }: GameDecision): void {
    if (!giveUp && !finish) return;
    // This saves the clock. The appends below pass a time of 0, which leaves the saved time alone.
    this.controller.release();
    if (giveUp?.summary.status === "playing") this.library.append(giveUp.id, ["resign"], 0);
    if (finish) {
      logEarlierPeek(this.library, finish);
      this.library.append(finish.id, resumeState.value.offeredLine.split(" "), 0);
    }
  }

  /**
   * A deal of the variant and the sort last chosen under New. This never waits, so it gives a
   * random deal if no winnable one is passed in or cached.
   */
  private anyNewDeal(winnableDeal: number | undefined): GameSpec {
    const { variant } = newGameChoices.value;
    const choice = newGameChoices.value[variant];
    const cached =
      choice === "any" ? undefined : cachedWinnableDeal(variant, choice, this.library.all());
    return newDealSpec(variant, winnableDeal ?? cached);
  }

  /** Creates a game whose log starts with any help that the player has already had with its deal. */
  private createGame(spec: GameSpec, redealOf: SavedGame | undefined): SavedGame {
    const { library } = this;
    const { id } = library.create(spec);
    const created = () => library.get(id) as SavedGame;
    if (redealOf) library.append(id, redealOf.log.filter(isHelpEntry), 0);
    logEarlierPeek(library, created());
    return created();
  }

  /** Tells the player what became of the game that was left, and what to know about the new one. */
  private announce(game: SavedGame, { finish, leftOpen }: GameDecision): void {
    const remarks = this.remarksOn(game);
    if (finish) {
      const won = this.library.get(finish.id) ?? finish;
      const outcome = whyNotCounted(won, this.library.all(), this.library.statsSince.value)
        ? t`The game you left was as good as won, so it was finished for you.`
        : t`The game you left was as good as won, so it counts as a win.`;
      showToast([outcome, ...remarks].join(" "));
      this.onFinishedOnLeaving(won);
      return;
    }
    const goBack = leftOpen && {
      label: t({ message: "Go back", context: "to the other game" }),
      run: () => this.resume(leftOpen.id),
    };
    if (remarks.length > 0) showPositionToast(remarks.join(" "), goBack);
    else if (goBack) showPositionToast(t`Your other game is kept.`, goBack);
  }

  /** Sentences on what a move or a win in `game` would do, where the player might not expect it. */
  private remarksOn(game: SavedGame): string[] {
    if (game.summary.status === "resigned")
      return [t`You gave this game up. Make a move to continue it.`];
    const games = this.library.all();
    if (!isWonGame(game) && new GameQueries(this.context).isDailyAlreadyWon(game)) {
      return [t`You have already won this daily, and that result stands.`];
    }
    if (isPlayed(game)) return [];
    const remarks = [];
    if (game.kind === "archive")
      remarks.push(t`This day has passed, so a win will not count for your streak.`);
    if (wasDealShownElsewhere(game, games)) remarks.push(shownDealWarning());
    return remarks;
  }
}

/** Throws `BlockedDeal` if the deal has no first move. */
function numberedSpec(variant: VariantKey, deal: number): GameSpec {
  // The game is dealt here only so that a blocked deal throws.
  newGame(VARIANTS[variant], deal);
  return { variant, deal, kind: "numbered", date: null };
}

/** The winnable deal if there is one, and otherwise a random one. */
function newDealSpec(variant: VariantKey, winnableDeal: number | undefined): GameSpec {
  return winnableDeal === undefined
    ? { variant, deal: randomDeal(VARIANTS[variant]), kind: "random", date: null }
    : { variant, deal: winnableDeal, kind: "winnable", date: null };
}
