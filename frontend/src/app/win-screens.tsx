import { computed, signal } from "@preact/signals";
import type { FeatureProps } from "../features/props";
import { resumeState } from "../game/resume-state";
import { settings } from "../game/settings";
import { isSameBranch } from "../sync/branches";
import type { SavedGame } from "../sync/library";
import { animationScale } from "../table";
import { openUnaskedPanel } from "../ui/panels";
import { WinPanel } from "./lazy-screens";

const CELEBRATION_MS = 1500;

/** Gives each game won on this table one win screen, whatever the player does in the meantime. */
export class WinScreens {
  /** A win whose screen is waiting for the celebration to end. */
  readonly pendingWin = signal<SavedGame | null>(null);
  private lastQueued: SavedGame | null = null;
  private celebrationTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly props: FeatureProps) {
    const { controller } = props;
    const wonId = computed(
      () => controller.game.value?.summary.status === "won" && controller.game.value.id,
    );
    // During Finish game, the saved game is won (`wonId`) before the table shows it (`won`).
    // Joining them in a string makes the subscriber run only when one of the two changes.
    computed(() => `${wonId.value} ${controller.won.value}`).subscribe(() => {
      // If the won game has left the table, its screen does not wait for a celebration.
      if (this.pendingWin.value?.id !== wonId.value) this.queuePendingWin();
      if (!wonId.value) return;
      // If another device played on in the same game, sync moves the win to a branch with a new id.
      // That is still the same win, and gets no second screen.
      const won = controller.game.value as SavedGame;
      if (this.lastQueued && this.lastQueued.id !== won.id && isSameBranch(this.lastQueued, won)) {
        props.switcher.markWinScreenShown(won.id);
        return;
      }
      this.pendingWin.value = controller.game.value;
      resumeState.update({ uncelebrated: wonId.value });
      if (!controller.won.value) return;
      controller.table.celebrate();
      const isAnimationOff = animationScale(settings.peek()) === 0;
      this.celebrationTimer = setTimeout(
        () => this.queuePendingWin(),
        isAnimationOff ? 0 : CELEBRATION_MS,
      );
    });
  }

  /**
   * Shows the screen of a win whose page was closed before the screen could open. If that game is
   * on the table, the constructor's subscriber shows it instead.
   */
  showMissedWin(id: string): void {
    const game = this.props.library.get(id);
    if (game && id !== this.props.controller.game.peek()?.id) this.queue(game);
  }

  private queuePendingWin(): void {
    clearTimeout(this.celebrationTimer);
    const game = this.pendingWin.peek();
    this.pendingWin.value = null;
    if (game && this.props.library.get(game.id)) this.queue(game);
  }

  /** Opens the game's win screen as soon as no other panel is open. */
  queue(game: SavedGame): void {
    this.lastQueued = game;
    openUnaskedPanel({
      view: <WinPanel {...this.props} won={game} />,
      waitsForOtherPanels: true,
      onOpen: () => this.props.switcher.markWinScreenShown(game.id),
    });
  }
}
