import { isWon, replay, VARIANTS } from "../engine";
import { branchGroupKey } from "../sync/branches";
import { isWonGame } from "../sync/core/record";
import type { GameSpec, SavedGame } from "../sync/library";

/** Two clocks that are both roughly right may differ by this much. */
const CLOCK_SLACK_MS = 10 * 60_000;

/** What the browser remembers, by game id. */
export const EMPTY_RESUME_STATE = {
  current: "",
  /** The last game played here that was not a daily. */
  ordinary: "",
  /** A game that is on the table only for want of one in progress, and yields to any. */
  standIn: "",
  /** The game that the current one was dealt in place of, while it can be brought back. */
  givenUp: "",
  /** A game that was given up and brought back. Its log says so only from its next move. */
  reopened: "",
  /** A game that was won on the table and has yet to have its win screen. */
  uncelebrated: "",
  /** The last game whose win screen was shown. */
  celebrated: "",
  /** The last game to offer Finish game, and its line: leaving it, even by a link, wins it. */
  offeredGame: "",
  offeredLine: "",
};
export type ResumeState = typeof EMPTY_RESUME_STATE;

/** The game on this tab's table. */
export interface TabGame {
  readonly id: string;
  /** The length of its log when the player asked for this very game. Until that changes, it stays. */
  readonly askedAt?: number;
  /** Its last moves are being played out. */
  readonly finishing?: boolean;
}

export interface ChoiceContext {
  readonly games: readonly SavedGame[];
  readonly place: ResumeState;
  readonly seat: TabGame | null;
  readonly statsSince: number | null;
  readonly now: number;
}

export const isOrdinary = (game: GameSpec): boolean => game.date === null;
export const isPlayed = (game: SavedGame): boolean => game.summary.played;

/** The questions that the choice of game asks of the saved games. */
export class GameQueries {
  readonly shown: SavedGame | undefined;
  private readonly carriedOver: ReadonlySet<string | null>;
  private won: ReadonlySet<string> | undefined;

  constructor(readonly world: ChoiceContext) {
    this.shown = this.get(world.seat?.id);
    this.carriedOver = new Set(world.games.map((game) => game.continues));
  }

  get(id: string | undefined): SavedGame | undefined {
    return this.world.games.find((game) => game.id === id);
  }

  latest(wanted: (game: SavedGame) => boolean): SavedGame[] {
    return this.world.games
      .filter((game) => wanted(game) && !this.isOutdone(game))
      .sort((a, b) => this.byRecency(a, b));
  }

  /** Last played first, though a time that is still to come proves nothing and goes last. */
  byRecency(a: SavedGame, b: SavedGame): number {
    const ahead = (game: SavedGame) => Number(game.playedAt > this.world.now + CLOCK_SLACK_MS);
    return ahead(a) - ahead(b) || b.playedAt - a.playedAt;
  }

  /** An unfinished line of a game that another line has won. It comes back only if asked for. */
  private isOutdone(game: SavedGame): boolean {
    if (!isPlayed(game) || !this.isOpen(game)) return false;
    this.won ??= new Set(this.world.games.filter(isWonGame).map(branchGroupKey));
    return this.won.has(branchGroupKey(game));
  }

  /** Neither won nor given up. One with no move left is open, since Undo still works. */
  isOpen({ id, summary: { status } }: SavedGame): boolean {
    if (this.carriedOver.has(id) || status === "won") return false;
    return status !== "resigned" || id === this.world.place.reopened;
  }

  isUnderWay(game: SavedGame): boolean {
    return isPlayed(game) && this.isOpen(game) && game.summary.status !== "lost";
  }

  isAsGoodAsWon(game: SavedGame): boolean {
    const { offeredGame, offeredLine } = this.world.place;
    if (game.id !== offeredGame || !this.isOpen(game)) return false;
    try {
      const log = [...game.log, ...offeredLine.split(" ")];
      return isWon(replay(VARIANTS[game.variant], game.deal, log).position);
    } catch {
      // The game has moved on since the line was offered.
      return false;
    }
  }

  /** The game that New would give up. Only the one on the table ever is, and never a daily. */
  atStake(): SavedGame | undefined {
    const { shown } = this;
    if (!shown || !isOrdinary(shown) || !this.isUnderWay(shown)) return undefined;
    return this.world.seat?.finishing || this.isAsGoodAsWon(shown) ? undefined : shown;
  }

  /**
   * The game in progress that is not on the table, an ordinary one before a daily. Once two others
   * have been played since, it is left to History.
   */
  waiting(): SavedGame | undefined {
    const played = this.latest(isPlayed);
    const lastHere = this.get(this.world.place.ordinary);
    return [lastHere, ...played.filter(isOrdinary).slice(0, 2), ...played.slice(0, 2)].find(
      (game) => game && game !== this.shown && this.isUnderWay(game) && !this.isOutdone(game),
    );
  }

  /** The game last played, wherever that was, or if that is over the one that waits behind it. */
  inProgress(): SavedGame | undefined {
    const [last] = this.latest(isPlayed);
    return last && last !== this.shown && this.isUnderWay(last) ? last : this.waiting();
  }
}
