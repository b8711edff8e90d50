import { t } from "@lingui/core/macro";
import { newGame, randomDeal, VARIANTS, type VariantKey } from "../engine";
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
  isSaved,
  resumeStateAfterChange,
  resumeStateAfterDecision,
} from "./choice";
import type { GameController } from "./controller";
import { dailyDeal, dailyKind } from "./dailies/deals";
import { showError } from "./errors";
import { isLandingPageFor, type LandingPage } from "./landingPages";
import { type DealLink, dealPath } from "./links";
import { type ChoiceContext, GameQueries, isOrdinary, isPlayed, type TabGame } from "./queries";
import { resumeState, saveResumeState } from "./resumeState";
import { newGameChoices } from "./settings";
import { cachedWinnableDeal, findWinnableDeal } from "./winnable";

const RESTORE_WAIT_MS = 2500;
/** A game given up and the one dealt after it arrive apart, and are best judged together. */
const NEWS_WAIT_MS = 50;

/** Tells `choose` what has happened, and carries out its answer. Nothing else changes the game. */
export class GameSwitcher {
  private seat: TabGame | null = null;

  constructor(
    private readonly library: GameLibrary,
    private readonly controller: GameController,
    private readonly onWinLeft: (game: SavedGame) => void,
  ) {
    controller.game.subscribe(
      (game) => game && saveResumeState(resumeStateAfterChange(resumeState.value, game)),
    );
    library.statsSince.subscribe(() => this.hear([]));
    today.subscribe(() => this.hear([]));
    const changed = new Set<string>();
    library.onChange(({ id, cause }) => {
      if (cause === "local") return;
      if (changed.size === 0) {
        setTimeout(() => {
          this.hear(changed);
          changed.clear();
        }, NEWS_WAIT_MS);
      }
      changed.add(id);
    });
  }

  get waitingGame(): SavedGame | undefined {
    return new GameQueries(this.world).waiting();
  }

  get gameToGiveUp(): SavedGame | undefined {
    return new GameQueries(this.world).atStake();
  }

  /** Puts the first game on the table. A link is followed unless this tab has followed it before. */
  async start(link: DealLink | LandingPage | null): Promise<void> {
    const { library } = this;
    const tabGame = history.state?.game;
    // A cookie with empty storage means that the server has this player's games.
    if (library.all().length === 0 && document.cookie.includes("csrftoken=")) {
      resumeState.update({ standIn: resumeState.value.current });
      const timeout = new Promise((resolve) => setTimeout(resolve, RESTORE_WAIT_MS));
      library.connect();
      await Promise.race([library.firstContact, timeout]);
    }
    let failure: unknown;
    try {
      const spec = link && !library.get(tabGame) && (await this.specOf(link));
      if (spec && !this.seat) this.report({ kind: "link", spec });
    } catch (error) {
      failure = error;
    }
    const start = { kind: "start", tabGame } as const;
    const needsDeal = !this.seat && chooseGame(start, this.world)?.show === "any";
    const proven = needsDeal ? await this.provenDeal(newGameChoices.value.variant) : undefined;
    if (!this.seat) this.report(start, proven);
    if (failure) showError(failure);
  }

  resume(id: string): void {
    this.ask({ kind: "pick", id });
  }

  /** Resumes the link's deal or starts it, and keeps the game on the table. Rejects if it cannot. */
  async openLink(link: DealLink): Promise<void> {
    const spec = await this.unlessOvertaken(this.specOf(link));
    if (spec) this.ask({ kind: "link", spec });
  }

  playAfresh(variant: VariantKey, deal: number): void {
    this.ask({ kind: "deal", spec: numbered(variant, deal), instead: false });
  }

  /** Deals in place of the game in progress. Throws, with nothing given up, if the deal is blocked. */
  dealNumber(variant: VariantKey, deal: number): void {
    this.ask({ kind: "deal", spec: numbered(variant, deal), instead: true });
  }

  /** The same with a shuffled deal or a proven one. Rejects if none can be had. */
  async deal(
    variant: VariantKey,
    choice = newGameChoices.value[variant],
    signal?: AbortSignal,
  ): Promise<void> {
    const proven =
      choice === "any"
        ? undefined
        : await this.unlessOvertaken(findWinnableDeal(variant, choice, this.library.all(), signal));
    if (proven !== null) this.ask({ kind: "deal", spec: dealt(variant, proven), instead: true });
  }

  carryOver(): void {
    if (this.seat) this.resume(this.library.carryOver(this.seat.id).id);
  }

  /** Games are coming from a key or a file, and one in progress should take an idle table. */
  expectGames(): void {
    const game = this.controller.game.value;
    if (game)
      saveResumeState(resumeStateAfterChange({ ...resumeState.value, standIn: game.id }, game));
    this.hear([]);
  }

  /** Once a win has had its screen, a reload deals anew instead of following the address. */
  markWinScreenShown(id: string): void {
    resumeState.update({ celebrated: id, uncelebrated: "" });
    if (id === this.seat?.id) setAddress(homePath(), {});
  }

  private get world(): ChoiceContext {
    const { library, controller } = this;
    return {
      games: library.all(),
      place: resumeState.value,
      seat: this.seat && { ...this.seat, finishing: controller.finishing.value },
      statsSince: library.statsSince.value,
      now: Date.now(),
    };
  }

  private async specOf(link: DealLink | LandingPage): Promise<GameSpec> {
    if (link.to === "game") return this.gameOf(link.variant);
    if (link.to === "today") return this.specOf(this.todays());
    if (link.to === "deal") return numbered(link.variant, link.deal);
    const { variant, date } = link;
    const known = this.library.all().find((game) => game.date === date && game.variant === variant);
    const deal = known?.deal ?? (await dailyDeal(date, variant));
    return { variant, deal, kind: dailyKind(date), date };
  }

  /** The variant's game in progress, or else its untouched deal, or else a new one. */
  private async gameOf(variant: VariantKey): Promise<GameSpec> {
    const shelf = new GameQueries(this.world);
    const [last, ...earlier] = shelf.latest((game) => game.variant === variant && isOrdinary(game));
    newGameChoices.update({ variant });
    const underWay = [last, ...earlier].find((game) => game && shelf.isUnderWay(game));
    const untouched = last && !isPlayed(last) && shelf.isOpen(last) ? last : undefined;
    return underWay ?? untouched ?? dealt(variant, await this.provenDeal(variant));
  }

  /** Today's daily: the one under way, or else that of the variant last chosen. */
  private todays(): DealLink {
    const [shelf, date] = [new GameQueries(this.world), today.value];
    const [underWay] = shelf.latest((game) => game.date === date && shelf.isUnderWay(game));
    const { variant } = underWay ?? newGameChoices.value;
    return { to: "daily", date, variant: VARIANTS[variant].hasDaily ? variant : "yukon" };
  }

  /** If New is set to winnable deals, the catalogue may have to be fetched or a deal searched for. */
  private async provenDeal(variant: VariantKey): Promise<number | undefined> {
    const choice = newGameChoices.value[variant];
    if (choice === "any") return undefined;
    return findWinnableDeal(variant, choice, this.library.all()).catch(() => undefined);
  }

  /** Null if the player has gone on to something else by the time that `work` is done. */
  private async unlessOvertaken<T>(work: Promise<T>): Promise<T | null> {
    const moment = () => [topPanel.peek(), this.controller.position.peek()];
    const [panel, position] = moment();
    const result = await work;
    const [panelNow, positionNow] = moment();
    return panel === panelNow && (panel || position === positionNow) ? result : null;
  }

  private hear(ids: Iterable<string>): void {
    if (this.seat) this.report({ kind: "news", ids: new Set(ids) });
  }

  private ask(happening: GameEvent): void {
    this.report(happening);
    returnToTable();
  }

  private report(happening: GameEvent, proven?: number): void {
    const choice = chooseGame(happening, this.world);
    if (!choice) return;
    const { giveUp, win } = choice;
    if (giveUp || win) this.controller.release();
    // Releasing saved the clock, and a time of 0 never lowers it.
    if (giveUp?.summary.status === "playing") this.library.append(giveUp.id, ["resign"], 0);
    if (win) this.library.append(win.id, resumeState.value.offeredLine.split(" "), 0);
    const game = this.saved(choice.show, proven);
    this.seat = { id: game.id, askedAt: choice.hold === "asked" ? game.log.length : undefined };
    saveResumeState(resumeStateAfterDecision(resumeState.value, game, choice));
    if (game.id !== this.controller.game.value?.id) this.controller.open(game);
    this.tell(game, choice);
    const stays = location.pathname === dealPath(game) || isLandingPageFor(location.pathname, game);
    setAddress(stays ? location.href : homePath(), { game: game.id });
  }

  private saved(show: GameDecision["show"], proven?: number): SavedGame {
    if (show !== "any") return isSaved(show) ? show : this.library.create(show);
    const { variant } = newGameChoices.value;
    const choice = newGameChoices.value[variant];
    const games = this.library.all();
    const kept = choice === "any" ? undefined : cachedWinnableDeal(variant, choice, games);
    return this.library.create(dealt(variant, proven ?? kept));
  }

  private tell(game: SavedGame, { win, kept }: GameDecision): void {
    const label = t({ message: "Go back", context: "to the other game" });
    const wayBack = kept && { label, run: () => this.resume(kept.id) };
    const isWonDaily = ({ variant, date, summary }: SavedGame) =>
      variant === game.variant && date === game.date && summary.status === "won";
    if (win) {
      showToast(t`The game you left was as good as won, and counts as a win.`);
      this.onWinLeft(this.library.get(win.id) ?? win);
    } else if (game.summary.status === "resigned") {
      showPositionToast(t`Your next move reopens this game.`, wayBack);
    } else if (game.date && !isWonDaily(game) && this.library.all().some(isWonDaily)) {
      showPositionToast(t`You have already won this daily, and that result stands.`, wayBack);
    } else if (game.kind === "archive" && !game.summary.played) {
      showPositionToast(t`This day has passed, so a win will not mend a streak.`, wayBack);
    } else if (wayBack) {
      showPositionToast(t`Your other game is kept.`, wayBack);
    }
  }
}

function numbered(variant: VariantKey, deal: number): GameSpec {
  // Throws if the deal is blocked.
  newGame(VARIANTS[variant], deal);
  return { variant, deal, kind: "numbered", date: null };
}

const dealt = (variant: VariantKey, proven: number | undefined): GameSpec => ({
  variant,
  deal: proven ?? randomDeal(VARIANTS[variant]),
  kind: proven ? "winnable" : "random",
  date: null,
});
