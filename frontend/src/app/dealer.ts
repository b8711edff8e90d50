import { dailyDeal, dailyKind } from "../daily";
import { newGame, randomDeal, VARIANTS, type VariantKey } from "../engine";
import type { Kind, Library, SavedGame } from "../sync/library";
import type { Advice } from "./advice";
import { type Link, parsePath, pathOf } from "./links";
import { sayError } from "./messages";
import type { Play } from "./play";
import { newChoices, place } from "./settings";
import { winnableDeal } from "./winnable";

const RESTORE_WAIT_MS = 2500;

type Wanted = (game: SavedGame) => boolean;

const isOpen = (game: SavedGame): boolean => ["playing", "lost"].includes(game.summary.status);
const isOrdinary = (game: SavedGame): boolean => game.date === null;

/** Decides which game is on the table. */
export class Dealer {
  /** The game dealt only because there was none to resume. It yields to one that turns up. */
  #stopgap: { id: string; wanted: Wanted } | null = null;
  /** The game that was asked for by link or from the history, as it was then. */
  #askedFor: SavedGame | null = null;

  constructor(
    private readonly library: Library,
    private readonly play: Play,
    private readonly advice: Advice,
  ) {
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
    if (thisTab && link) this.resume(thisTab);
    else if (thisTab) this.#put(thisTab);
    else if (link) await this.openLink(link).catch(sayError);
    if (!this.play.game.value) await this.#resumeOrDeal();
    await library.firstContact;
    this.#followElsewhere(true);
  }

  /** The ordinary game that New would give up, or that waits behind a daily. */
  get ordinary(): SavedGame | null {
    const current = this.play.game.value;
    const game = current && isOrdinary(current) ? current : this.library.get(place.value.ordinary);
    return game?.summary.played && game.summary.status === "playing" ? game : null;
  }

  /** New, with the remembered sort of deal. */
  async deal(variant: VariantKey): Promise<void> {
    const [kind, deal] = await this.#choose(variant);
    this.dealNumber(variant, deal, kind);
  }

  /** New, with a deal number. Throws if that deal is blocked, before anything is given up. */
  dealNumber(variant: VariantKey, deal: number, kind: Kind = "numbered"): void {
    newGame(VARIANTS[variant], deal);
    this.#leave();
    const given = this.ordinary;
    if (given?.id === this.play.game.value?.id) this.play.log(given ? ["resign"] : []);
    else if (given) this.library.append(given.id, ["resign"], given.elapsedMs);
    this.#put(this.library.create({ variant, deal, kind, date: null }));
  }

  /** Opens a deal, resuming an unfinished game of it. The game on the table stays open. */
  async openLink(link: Link): Promise<void> {
    const { variant } = link;
    const date = link.to === "daily" ? link.date : null;
    const wanted: Wanted = (game) =>
      game.variant === variant &&
      game.date === date &&
      (link.to === "daily" || game.deal === link.deal);
    let game = this.#lastPlayed(wanted);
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
  }

  create(variant: VariantKey, deal: number, kind: Kind = "numbered"): SavedGame {
    newGame(VARIANTS[variant], deal);
    return this.library.create({ variant, deal, kind, date: null });
  }

  resume(game: SavedGame): void {
    if (game.id === this.play.game.value?.id) return;
    this.#leave();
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

  #leave(): void {
    const line = this.advice.finishLine.value;
    if (line) this.play.finishUnseen(line);
  }

  #put(game: SavedGame): void {
    const keepsAddress = [pathOf(game), "/join"].includes(location.pathname);
    history.replaceState({ game: game.id }, "", keepsAddress ? undefined : "/");
    place.update({ current: game.id, ...(isOrdinary(game) && { ordinary: game.id }) });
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
    const asked = this.#askedFor?.id === current.id && this.#askedFor.log.length;
    const busy = isOpen(current) ? current.summary.played : this.play.finishing.value;
    const idle = !busy && asked !== current.log.length;
    const next =
      turnedUp || (idle && others((g) => isOrdinary(g) && g.playedAt >= current.playedAt));
    if (next) this.#put(next);
  }
}
