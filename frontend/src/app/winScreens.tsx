import { computed, signal } from "@preact/signals";
import type { FeatureProps } from "../features/props";
import { resumeState } from "../game/resumeState";
import { settings } from "../game/settings";
import { isSameBranch } from "../sync/branches";
import type { SavedGame } from "../sync/library";
import { animationScale } from "../table";
import { openUnaskedPanel } from "../ui/panels";
import { WinPanel } from "./lazyScreens";

const CELEBRATION_MS = 1500;

/** Gives each game won on this table one win screen, whatever the player does in the meantime. */
export class WinScreens {
  /** The win whose screen is still to come. */
  readonly pendingWin = signal<SavedGame | null>(null);
  private queued: SavedGame | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly props: FeatureProps) {
    const { controller } = props;
    const wonId = computed(
      () => controller.game.value?.summary.status === "won" && controller.game.value.id,
    );
    // While a finish is played out, the game is won before the table shows it.
    computed(() => `${wonId.value} ${controller.won.value}`).subscribe(() => {
      if (this.pendingWin.value?.id !== wonId.value) this.offer();
      if (!wonId.value) return;
      // A win moves to a line of its own if its game was also played on elsewhere.
      const won = controller.game.value as SavedGame;
      if (this.queued && this.queued.id !== won.id && isSameBranch(this.queued, won)) {
        props.switcher.markWinScreenShown(won.id);
        return;
      }
      this.pendingWin.value = controller.game.value;
      resumeState.update({ uncelebrated: wonId.value });
      if (!controller.won.value) return;
      controller.table.celebrate();
      const still = animationScale(settings.peek()) === 0;
      this.timer = setTimeout(() => this.offer(), still ? 0 : CELEBRATION_MS);
    });
  }

  /** Offers the screen of a win that an earlier page was closed too soon to show. */
  catchUp(id: string): void {
    const game = this.props.library.get(id);
    if (game && id !== this.props.controller.game.peek()?.id) this.queue(game);
  }

  private offer(): void {
    clearTimeout(this.timer);
    const game = this.pendingWin.peek();
    this.pendingWin.value = null;
    if (game && this.props.library.get(game.id)) this.queue(game);
  }

  queue(game: SavedGame): void {
    this.queued = game;
    openUnaskedPanel({
      view: <WinPanel {...this.props} won={game} />,
      waitsForOtherPanels: true,
      onOpen: () => this.props.switcher.markWinScreenShown(game.id),
    });
  }
}
