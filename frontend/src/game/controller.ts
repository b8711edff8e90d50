import { t } from "@lingui/core/macro";
import { batch, computed, signal } from "@preact/signals";
import {
  extend,
  formatEntry,
  type GameState,
  isWon,
  lineOf,
  type Move,
  replay,
  VARIANTS,
} from "../engine";
import type { GameChange, GameLibrary, SavedGame } from "../sync/library";
import { animationScale } from "../table";
import type { Motion, Table } from "../table/types";
import { topPanel } from "../ui/panels";
import { hidePositionToast, showPositionToast, showToast } from "../ui/toasts";
import { markAsAutomatic, movesToRedo, undosInGroup, withSafeMoves } from "./auto-home";
import { Clock, IDLE_LIMIT_MS } from "./clock";
import { showError } from "./errors";
import { type HelpEntry, logHelp } from "./help-log";
import { watchPlayerActivity } from "./player-activity";
import { settings } from "./settings";
import { logEarlierPeek, shownDealWarning } from "./shown-deals";

/** Finish game plays out its moves within this time, at normal speed. */
const FINISH_MS = 4500;
const SLOWEST_FINISH_STEP_MS = 130;

/**
 * Plays the game on the table. Every write goes to the library, and the table is redrawn from the change
 * that comes back, so a move made here and one made in another tab take the same path.
 */
export class GameController {
  readonly clock = new Clock();
  readonly game = signal<SavedGame | null>(null);
  /** What the table shows. While a finish is played out, this trails the saved game. */
  readonly state = signal<GameState | null>(null);
  readonly position = computed(() => this.state.value?.position ?? null);
  readonly won = computed(() => this.position.value !== null && isWon(this.position.value));
  readonly finishing = signal(false);
  /** Whether moves can be made, undone or asked about. */
  readonly canPlay = computed(
    () => this.state.value !== null && !this.won.value && !this.finishing.value,
  );
  /** The moves that the player is being led through, as set by `guide`. */
  private guideLine: readonly Move[] = [];
  /** The state at the end of the saved log. */
  private savedState: GameState | null = null;
  private finishTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly library: GameLibrary,
    readonly table: Table,
  ) {
    library.onChange((change) => this.onLibraryChange(change));
    this.finishing.subscribe((finishing) => table.setLocked(finishing));
    document.addEventListener("visibilitychange", () => this.saveClock());
    topPanel.subscribe(() => this.saveClock());
    addEventListener("pagehide", () => this.saveClock());
    watchPlayerActivity(this.clock);
  }

  /** Puts a game on the table. Only `GameSwitcher` calls this. */
  open(game: SavedGame): void {
    this.saveClock();
    this.clock.set(0, false);
    const state = replay(VARIANTS[game.variant], game.deal, game.log);
    batch(() => {
      this.trackGame(game, state);
      this.showState(state, game.summary.played ? "none" : "deal");
    });
  }

  move(move: Move): void {
    const position = this.position.value;
    if (!position) return;
    this.appendGroup(
      settings.value.autoHome ? withSafeMoves(position, move, this.guideLine) : [move],
    );
  }

  undo(): void {
    const [game, state] = [this.game.value, this.state.value];
    if (!game || !state?.last) return;
    const undos = settings.value.autoHome ? undosInGroup(game) : 1;
    this.backTo(state.moves - undos);
  }

  redo(): void {
    const [game, state] = [this.game.value, this.state.value];
    if (!game || !state?.redo) return;
    this.appendGroup(settings.value.autoHome ? movesToRedo(game, state) : [state.redo.move]);
  }

  /** Undoes moves until the game's line has only this many left. */
  backTo(moves: number): void {
    const state = this.state.value;
    if (state) this.append(Array(state.moves - moves).fill("undo"));
  }

  restart(): void {
    const state = this.state.value;
    if (!state?.moves) return;
    const line = lineOf(state);
    this.backTo(0);
    showPositionToast(t`Back at the start.`, {
      label: t({
        message: "Undo the restart",
        comment: "A button after Restart. It brings back the moves that Restart took away.",
      }),
      run: () => this.append(line),
    });
  }

  /** Appends entries to the log, unless the game is won. With no entries, it only saves the clock. */
  append(entries: readonly string[]): void {
    const game = this.game.value;
    if (!game || game.summary.status === "won" || this.finishing.value) return;
    try {
      if (entries.length > 0) this.logEarlierPeek(game);
      this.library.append(game.id, entries, this.clock.ms);
    } catch (error) {
      showError(error);
    }
  }

  logHelp(help: HelpEntry): void {
    const game = this.game.value;
    if (game) logHelp(this.library, game.id, help);
  }

  /** Wins the game with `line`, whose moves are then played out on the table one by one. */
  async finish(line: readonly Move[]): Promise<void> {
    const game = this.game.value;
    if (!game || this.finishing.value) return;
    this.logEarlierPeek(game);
    this.finishing.value = true;
    this.clock.set(this.clock.ms, false);
    await this.library.finish(game.id, line.map(formatEntry), this.clock.ms).catch(showError);
    const after = this.game.value;
    const hasFailed = after?.id === game.id && after.summary.status !== "won";
    if (hasFailed) this.finishing.value = false;
  }

  /** Stops following the game, so that what happens to it next is not shown. */
  release(): void {
    this.saveClock();
    this.game.value = null;
  }

  /** Marks the first move of a line that the player is following. Returns a function that stops. */
  guide(line: readonly Move[]): () => void {
    this.guideLine = line;
    this.table.annotate({ hinted: line[0] });
    return () => {
      this.guideLine = [];
      this.table.annotate({});
    };
  }

  /** Appends a move of the player's, followed by the safe moves that go with it. */
  private appendGroup(moves: readonly Move[]): void {
    const before = this.position.value;
    this.append(moves.map(formatEntry));
    const game = this.game.value;
    if (game && this.position.value !== before) markAsAutomatic(game, moves.length - 1);
  }

  /**
   * Logs a peek, and tells the player, if the solver has shown this deal since the game began. It
   * may have done so in another game or on the solver page.
   */
  private logEarlierPeek(game: SavedGame): void {
    if (logEarlierPeek(this.library, game)) showToast(shownDealWarning());
  }

  private onLibraryChange({ id, cause }: GameChange): void {
    const before = this.game.value;
    const game = this.library.get(id);
    if (!game || !this.savedState || id !== before?.id) return;
    const hasOnlyGrown = before.log.every((entry, index) => entry === game.log[index]);
    const added = game.log.slice(before.log.length);
    const state = hasOnlyGrown
      ? extend(this.savedState, added)
      : replay(VARIANTS[game.variant], game.deal, game.log);
    // An entry that moves no card, such as a hint, leaves the position as the very same object.
    const hasMoved = state.position !== this.savedState.position;
    const isPlayingOut = this.finishing.value && before.summary.status === "won";
    batch(() => {
      if (hasMoved && cause === "remote") this.followClockOf(game);
      this.trackGame(game, state);
      if (isPlayingOut) return;
      if (!hasMoved) this.state.value = state;
      else if (hasOnlyGrown && cause === "finish") this.playOut(added);
      else this.showState(state, state.moves < before.summary.moves ? "undo" : "move");
    });
  }

  /**
   * The player is playing this game in another tab or on another device. Time that this table
   * counted meanwhile was not playing time, and it counts no more until the player comes back.
   */
  private followClockOf(game: SavedGame): void {
    this.clock.set(game.elapsedMs, false);
    this.clock.setIdleMs(IDLE_LIMIT_MS);
  }

  /** Takes note of the saved game. The clock runs only during play, with the table in view. */
  private trackGame(game: SavedGame, state: GameState): void {
    this.savedState = state;
    this.game.value = game;
    const { played, status } = game.summary;
    const ms = status === "won" ? game.elapsedMs : Math.max(game.elapsedMs, this.clock.ms);
    const isTableInView = !document.hidden && !topPanel.peek();
    this.clock.set(ms, played && status === "playing" && isTableInView);
  }

  private showState(state: GameState, motion: Motion): void {
    clearTimeout(this.finishTimer);
    hidePositionToast();
    this.finishing.value = false;
    this.state.value = state;
    this.table.show(state.position, motion);
  }

  /** Shows the moves of Finish game one by one. They are already in the saved game. */
  private playOut(entries: readonly string[]): void {
    const timeScale = animationScale(settings.peek());
    const pause = timeScale * Math.min(SLOWEST_FINISH_STEP_MS, FINISH_MS / entries.length);
    const step = (index: number): void => {
      const shown = this.state.value;
      if (!shown || !this.savedState) return;
      if (index === entries.length - 1 || timeScale === 0 || document.hidden) {
        this.showState(this.savedState, "finish");
        return;
      }
      this.state.value = extend(shown, entries.slice(index, index + 1));
      this.table.show(this.state.value.position, "finish");
      this.finishTimer = setTimeout(step, pause, index + 1);
    };
    this.finishing.value = true;
    step(0);
  }

  private saveClock(): void {
    const game = this.game.value;
    if (!game || !this.savedState || !this.library.get(game.id)) return;
    this.trackGame(game, this.savedState);
    if (this.clock.ms > game.elapsedMs) this.append([]);
  }
}
