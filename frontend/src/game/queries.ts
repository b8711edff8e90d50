/**
 * What choice.ts decides from, and the questions that it asks about the saved games.
 * docs/current-game.md defines the terms, such as "open", "in progress" and "placeholder".
 */
import { isWon, replay, VARIANTS } from "../engine";
import { branchGroupKey } from "../sync/branches";
import { isWonGame } from "../sync/core/record";
import type { GameSpec, SavedGame } from "../sync/library";

/** Two clocks that are both roughly right may differ by this much. */
const CLOCK_TOLERANCE_MS = 10 * 60_000;
/** A game in progress is offered back to the player only while it is among this many last played. */
const RECENT_GAMES = 2;

/**
 * What the browser remembers between visits. Each field but the last is a game's id, or "" for
 * none. The field names are stored in localStorage, so they cannot change.
 */
export const EMPTY_RESUME_STATE = {
  /** The game that was last put on the table, in any tab. */
  current: "",
  /** The last game played in this browser that was not a daily. */
  ordinary: "",
  /** The placeholder: a game that is on the table only because no game in progress was found. */
  standIn: "",
  /** The game that was given up to deal the current one, while "Bring it back" is offered. */
  givenUp: "",
  /** A game that was given up and brought back. Its log says "resigned" until its next move. */
  reopened: "",
  /** A game that was won on the table, and whose win screen has not been shown yet. */
  uncelebrated: "",
  /** The last game whose win screen was shown. */
  celebrated: "",
  /** The last game that offered Finish game. Leaving that game, even by a link, finishes it. */
  offeredGame: "",
  /** The moves that win `offeredGame`, separated by spaces. */
  offeredLine: "",
};
export type ResumeState = typeof EMPTY_RESUME_STATE;

/** The game on this tab's table. */
export interface TabGame {
  readonly id: string;
  /**
   * Set if the player asked for this very game, to the length that its log had then. Until the log
   * grows, a newer game from another tab or device does not replace it.
   */
  readonly requestedAtLogLength?: number;
  /** True while Finish game is playing out its last moves. */
  readonly finishing?: boolean;
}

export interface ChoiceContext {
  readonly games: readonly SavedGame[];
  readonly resumeState: ResumeState;
  /** Null until the tab's first game is on the table. */
  readonly tabGame: TabGame | null;
  /** The time of the last reset of the statistics. */
  readonly statsSince: number | null;
  readonly now: number;
}

/** An ordinary game is any game that is not a daily. */
export const isOrdinary = (game: GameSpec): boolean => game.date === null;

/** Whether a move was ever made in the game, even one that was undone. */
export const isPlayed = (game: SavedGame): boolean => game.summary.played;

export const hasNoMovesLeft = (game: SavedGame): boolean => game.summary.status === "lost";

/** Answers questions about the saved games as they were when it was constructed. */
export class GameQueries {
  readonly onTable: SavedGame | undefined;
  /** The old games that a continuation has replaced. */
  private readonly carriedOverIds: ReadonlySet<string | null>;
  private wonBranchGroups: ReadonlySet<string> | undefined;

  constructor(readonly context: ChoiceContext) {
    this.onTable = this.get(context.tabGame?.id);
    this.carriedOverIds = new Set(context.games.map((game) => game.continues));
  }

  get(id: string | undefined): SavedGame | undefined {
    return this.context.games.find((game) => game.id === id);
  }

  /** The games that match, last played first, without unfinished branches of a game that is won. */
  recent(matches: (game: SavedGame) => boolean): SavedGame[] {
    return this.context.games
      .filter((game) => matches(game) && !this.isWonOnAnotherBranch(game))
      .sort((a, b) => this.byRecency(a, b));
  }

  isMoreRecent(game: SavedGame, than: SavedGame): boolean {
    return this.byRecency(game, than) < 0;
  }

  /** Sorts the last played first. A time in the future comes from a wrong clock, and sorts last. */
  private byRecency(a: SavedGame, b: SavedGame): number {
    const isInFuture = (game: SavedGame) => game.playedAt > this.context.now + CLOCK_TOLERANCE_MS;
    return Number(isInFuture(a)) - Number(isInFuture(b)) || b.playedAt - a.playedAt;
  }

  private isWonOnAnotherBranch(game: SavedGame): boolean {
    if (!isPlayed(game) || !this.isOpen(game)) return false;
    this.wonBranchGroups ??= new Set(this.context.games.filter(isWonGame).map(branchGroupKey));
    return this.wonBranchGroups.has(branchGroupKey(game));
  }

  /** Whether this is a daily, and some game of it is won. */
  isDailyAlreadyWon({ variant, date }: GameSpec): boolean {
    const isItsWin = (game: SavedGame) =>
      game.date === date && game.variant === variant && isWonGame(game);
    return date !== null && this.context.games.some(isItsWin);
  }

  /** Not won, given up or carried over. A game with no move left is open, since Undo still works. */
  isOpen(game: SavedGame): boolean {
    if (this.carriedOverIds.has(game.id) || isWonGame(game)) return false;
    return game.summary.status !== "resigned" || game.id === this.context.resumeState.reopened;
  }

  /** Open, with a move made and a move still to make. */
  isInProgress(game: SavedGame): boolean {
    return isPlayed(game) && this.isOpen(game) && !hasNoMovesLeft(game);
  }

  /** Whether the game offered Finish game, and the line that it offered still wins. */
  isAsGoodAsWon(game: SavedGame): boolean {
    const { offeredGame, offeredLine } = this.context.resumeState;
    if (game.id !== offeredGame || !this.isOpen(game)) return false;
    try {
      const log = [...game.log, ...offeredLine.split(" ")];
      return isWon(replay(VARIANTS[game.variant], game.deal, log).position);
    } catch {
      // The player has moved since the line was offered, and it is no longer legal.
      return false;
    }
  }

  /** The game that a new deal would give up. It is always the one on the table, and never a daily. */
  gameToGiveUp(): SavedGame | undefined {
    const { onTable } = this;
    if (!onTable || !isOrdinary(onTable) || !this.isInProgress(onTable)) return undefined;
    const isAboutToBeWon = this.context.tabGame?.finishing || this.isAsGoodAsWon(onTable);
    return isAboutToBeWon ? undefined : onTable;
  }

  /**
   * The game that "Back to your game" leads to: one in progress that is not on the table. An
   * ordinary game comes before a daily. Older games are reached only through History.
   */
  waitingGame(): SavedGame | undefined {
    const played = this.recent(isPlayed);
    const candidates = [
      this.get(this.context.resumeState.ordinary),
      ...played.filter(isOrdinary).slice(0, RECENT_GAMES),
      ...played.slice(0, RECENT_GAMES),
    ];
    return candidates.find((game) => game && this.canSwitchTo(game));
  }

  /** The game last played on any device if it is still in progress, or else the waiting game. */
  gameToResume(): SavedGame | undefined {
    const [lastPlayed] = this.recent(isPlayed);
    return lastPlayed && this.canSwitchTo(lastPlayed) ? lastPlayed : this.waitingGame();
  }

  private canSwitchTo(game: SavedGame): boolean {
    return game !== this.onTable && this.isInProgress(game) && !this.isWonOnAnotherBranch(game);
  }
}
