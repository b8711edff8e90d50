import { isWon, newGame, randomDeal, replay, VARIANTS, type VariantKey } from "../engine";
import type { Kind, Library, SavedGame } from "../sync/library";
import { say, sayError, sayOfPosition } from "../ui/messages";
import { dailyDeal, dailyKind } from "./dailies/deals";
import { type Link, parsePath, pathOf } from "./links";
import type { Play } from "./play";
import { newChoices, place } from "./settings";
import { winnableDeal } from "./winnable";

const RESTORE_WAIT_MS = 2500;

type Wanted = (game: SavedGame) => boolean;

const isOpen = (game: SavedGame): boolean => ["playing", "lost"].includes(game.summary.status);
const isInProgress = ({ summary }: SavedGame): boolean =>
  summary.played && summary.status === "playing";
const isOrdinary = (game: SavedGame): boolean => game.date === null;

function winsWith(game: SavedGame, line: readonly string[]): boolean {
  try {
    return isWon(replay(VARIANTS[game.variant], game.deal, [...game.log, ...line]).position);
  } catch {
    return false;
  }
}

/** Decides which game is on the table. */
export class Dealer {
  /** The game dealt only because there was none to resume. It yields to one that turns up. */
  #stopgap: { id: string; wanted: Wanted } | null = null;
  /** The game that was asked for by link or from the history, as it was then. */
  #askedFor: SavedGame | null = null;

  constructor(
    private readonly library: Library,
    private readonly play: Play,
  ) {
    play.game.subscribe((game) => {
      const inProgress = game && isOrdinary(game) && isInProgress(game);
      if (inProgress && game.id !== place.value.ordinary) place.update({ ordinary: game.id });
    });
    library.statsSince.subscribe(() => {
      const game = play.game.value;
      if (game && this.#predatesReset(game)) this.#put(game);
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    library.onChange(({ cause }) => {
      if (cause === "local") return;
      clearTimeout(timer);
      timer = setTimeout(() => this.#followElsewhere(), 50);
    });
  }

  /** Opens what the address asks for, or else the current game. */
  async start(): Promise<void> {
    const { library } = this;
    // A cookie with empty storage means that the server has this player's games.
    if (library.all().length === 0 && document.cookie.includes("csrftoken=")) {
      await Promise.race([
        library.firstContact,
        new Promise((r) => setTimeout(r, RESTORE_WAIT_MS)),
      ]);
    }
    const link = parsePath(location.pathname);
    const thisTab = this.#resumable(history.state?.game);
    if (thisTab) this.resume(thisTab);
    else if (link) await this.openLink(link).catch(sayError);
    else if (!["/", "/join"].includes(location.pathname)) say("That link does not lead to a deal.");
    if (!this.play.game.value) await this.#resumeOrDeal();
    void library.firstContact.then(() => this.#followElsewhere(true));
  }

  /** The ordinary game in progress, if a daily or a link's deal has taken its place. */
  get parked(): SavedGame | null {
    const game = this.library.get(place.value.ordinary);
    return game && isInProgress(game) && game.id !== this.play.game.value?.id ? game : null;
  }

  /** The game that New would give up. */
  get atStake(): SavedGame | null {
    const current = this.play.game.value;
    if (!current || !isOrdinary(current)) return this.parked;
    return isInProgress(current) ? current : null;
  }

  /** New, with the remembered sort of deal. */
  async deal(variant: VariantKey): Promise<void> {
    const [kind, deal] = await this.#choose(variant);
    this.dealNumber(variant, deal, kind);
  }

  /** New, with a deal number. Throws if that deal is blocked, before anything is given up. */
  dealNumber(variant: VariantKey, deal: number, kind: Kind = "numbered"): void {
    newGame(VARIANTS[variant], deal);
    this.#winOffered();
    const given = this.atStake;
    this.play.release();
    // Releasing saved the clock, and a time of 0 never lowers it.
    if (given) this.library.append(given.id, ["resign"], 0);
    this.#put(this.create(variant, deal, kind));
  }

  /** Opens a deal, resuming an unfinished game of it. The game on the table stays open. */
  async openLink(link: Link): Promise<void> {
    const { variant } = link;
    const date = link.to === "daily" ? link.date : null;
    const wanted: Wanted = (game) =>
      game.variant === variant &&
      game.date === date &&
      (link.to === "daily" || game.deal === link.deal);
    let game = this.#lastPlayed((g) => wanted(g) && g.summary.played) ?? this.#lastPlayed(wanted);
    if (!game) {
      game =
        link.to === "deal"
          ? this.create(variant, link.deal)
          : this.library.create({
              variant,
              date,
              kind: dailyKind(link.date),
              deal: await dailyDeal(link.date, variant),
            });
      this.#stopgap = { id: game.id, wanted };
    }
    this.resume(game);
    const { parked } = this;
    if (
      date &&
      this.library.all().some((other) => wanted(other) && other.summary.status === "won")
    ) {
      say("You have already won this daily, and that result stands.");
    } else if (parked && !date) {
      sayOfPosition("Your other game is kept.", {
        label: "Go back",
        run: () => this.resume(parked),
      });
    }
  }

  create(variant: VariantKey, deal: number, kind: Kind = "numbered"): SavedGame {
    newGame(VARIANTS[variant], deal);
    return this.library.create({ variant, deal, kind, date: null });
  }

  resume(game: SavedGame): void {
    if (game.id === this.play.game.value?.id) return;
    if (game.id !== place.value.offeredGame) this.#winOffered();
    this.#put(game);
    this.#askedFor = game;
  }

  carryOver(): void {
    const game = this.play.game.value;
    if (game) this.#put(this.library.carryOver(game.id));
  }

  async #choose(variant: VariantKey): Promise<[Kind, number]> {
    const choice = newChoices.value[variant];
    if (choice === "any") return ["random", randomDeal(VARIANTS[variant])];
    return ["winnable", await winnableDeal(variant, choice, this.library.all())];
  }

  async #resumeOrDeal(): Promise<void> {
    const { current, ordinary } = place.value;
    const game =
      this.#resumable(current) ??
      [this.library.get(ordinary)].find((parked) => parked && isOpen(parked)) ??
      (this.library.get(current) ? undefined : this.#lastPlayed(isOrdinary));
    if (game) {
      this.#put(game);
      return;
    }
    const { variant } = newChoices.value;
    const [kind, deal] = await this.#choose(variant).catch((): [Kind, number] => [
      "random",
      randomDeal(VARIANTS[variant]),
    ]);
    const dealt = this.create(variant, deal, kind);
    this.#stopgap = { id: dealt.id, wanted: isOrdinary };
    this.#put(dealt);
  }

  /** A won game is worth reopening only until its win screen has been shown. */
  #resumable(id: unknown): SavedGame | undefined {
    const game = typeof id === "string" ? this.library.get(id) : undefined;
    return game?.summary.status === "won" && id === place.value.celebrated ? undefined : game;
  }

  #lastPlayed(wanted: Wanted): SavedGame | undefined {
    const games = this.library.all();
    const carriedOver = new Set(games.map((game) => game.continues));
    return games
      .filter((game) => isOpen(game) && wanted(game) && !carriedOver.has(game.id))
      .sort((a, b) => b.playedAt - a.playedAt)[0];
  }

  /** Wins the game that is being left, if Finish game was on offer in it. */
  #winOffered(): void {
    const { offeredGame, offeredLine } = place.value;
    const game = this.library.get(offeredGame);
    const line = offeredLine.split(" ");
    if (game?.summary.status !== "playing" || !winsWith(game, line)) return;
    if (game.id === this.play.game.value?.id) this.play.release();
    this.library.append(game.id, line, 0);
    say("The game you left was as good as won, and counts as a win.");
  }

  /** An untouched deal from before a reset would never count, so it is dealt again. */
  #predatesReset(game: SavedGame): boolean {
    return game.log.length === 0 && game.startedAt < (this.library.statsSince.value ?? 0);
  }

  #put(chosen: SavedGame): void {
    const { variant, deal, kind, date } = chosen;
    const game = this.#predatesReset(chosen)
      ? this.library.create({ variant, deal, kind, date })
      : chosen;
    const keepsAddress = [pathOf(game), "/join"].includes(location.pathname);
    history.replaceState({ game: game.id }, "", keepsAddress ? undefined : "/");
    place.update({ current: game.id });
    this.play.open(this.library.get(game.id) ?? game);
  }

  /** Goes along to the game played in another tab or on another device, if this one is idle. */
  #followElsewhere(atStart = false): void {
    const current = this.play.game.value;
    if (!current) return;
    if (!this.library.get(current.id)) {
      void this.#resumeOrDeal();
      return;
    }
    const others = (wanted: Wanted) => this.#lastPlayed((g) => g.id !== current.id && wanted(g));
    const stopgap = current.log.length === 0 && this.#stopgap?.id === current.id && this.#stopgap;
    const turnedUp = stopgap && others((g) => stopgap.wanted(g) && (atStart || g.summary.played));
    if (turnedUp) {
      this.#put(turnedUp);
      this.#askedFor = turnedUp;
      return;
    }
    const { status, played } = current.summary;
    const busy = status === "playing" ? played : this.play.finishing.value;
    const asAsked =
      this.#askedFor?.id === current.id && this.#askedFor.log.length === current.log.length;
    const newer =
      !busy && !asAsked && others((g) => isOrdinary(g) && g.playedAt >= current.playedAt);
    if (newer) this.#put(newer);
  }
}
