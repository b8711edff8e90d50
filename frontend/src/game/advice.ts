/**
 * The help that the table gives from the cards that the player has seen: hints and their plans, the
 * offer of Finish game, and the notice of a dead end.
 */
import { plural, t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import {
  formatEntry,
  hiddenCount,
  type Move,
  movesOf,
  openingOf,
  type Position,
  remainingMoves,
  VARIANTS,
} from "../engine";
import type { EndingCheck, HintPlan, HintResult, StepReason } from "../search";
import { nextTask } from "../sync";
import { noteFocusMovedByPage } from "../ui/focus";
import { hideToast, showHintToast, showPositionToast } from "../ui/toasts";
import type { GameController } from "./controller";
import { describeChoice, describeStep } from "./move-text";
import { resumeState } from "./resume-state";
import { explainSearchFailure, searches, startPosition } from "./searches";

/** Why a game provably cannot go on. A "dead deal" has had no way forward since it was dealt. */
export type DeadEndKind = "no moves" | "no way forward" | "dead deal";

/** How far the search for a way out of a dead end has got. */
export type WayBack =
  | { readonly kind: "unasked" | "searching" }
  /** Undoing this many moves leads to a position with another way. */
  | { readonly kind: "found"; readonly undos: number }
  /** If `proven`, the cards seen so far show that the deal cannot be won. */
  | { readonly kind: "none"; readonly proven: boolean };

/** A hint's plan that the player has opened. */
interface OpenPlan {
  /** How many moves the game had when the plan was opened. */
  readonly startsAt: number;
  /** Those moves, followed by the plan's. */
  readonly line: readonly Move[];
  readonly steps: readonly StepReason[];
}

/** The moves of an open plan that are still to be made, and what each is for. */
export type RemainingPlan = Pick<HintPlan, "moves" | "steps">;

export class GameAdvice {
  private readonly ending = signal<EndingCheck>({ kind: "open" });
  private previousPosition: Position | null = null;
  /** True if the check of the current position for an ending failed, and should be repeated. */
  private hasEndingCheckFailed = false;
  /** How many hints have been given since the cards last moved. */
  private hintCount = 0;
  private openPlan: OpenPlan | null = null;
  /** The remaining moves of the open plan, for as long as the player follows it. */
  readonly plan = signal<RemainingPlan | null>(null);

  private readonly gameId = computed(() => this.controller.game.value?.id);
  /** What is known of the deal's first position without a search. Computed once per game. */
  private readonly opening = computed(() => {
    const game = this.gameId.value && this.controller.game.peek();
    return game && openingOf(VARIANTS[game.variant], game.deal);
  });

  /** The moves that Finish game would play. Null unless it is on offer. */
  readonly finishLine = computed((): readonly Move[] | null => {
    const ending = this.ending.value;
    return ending.kind === "finish" && !this.controller.finishing.value ? ending.line : null;
  });

  readonly deadEnd = computed((): DeadEndKind | null => {
    const summary = this.controller.game.value?.summary;
    const isStuck = this.ending.value.kind === "stuck";
    if (this.opening.value === "dead" || (isStuck && summary?.moves === 0)) return "dead deal";
    if (summary?.status === "lost") return "no moves";
    return isStuck ? "no way forward" : null;
  });
  /** True if the player has closed the notice of this dead end. A hint reopens it. */
  readonly deadEndClosed = signal(false);
  /** What a hint has said at this dead end. Its notice shows that, in place of a toast. */
  readonly wayBack = signal<WayBack>({ kind: "unasked" });

  constructor(private readonly controller: GameController) {
    controller.position.subscribe(() => {
      this.hintCount = 0;
      this.wayBack.value = { kind: "unasked" };
      this.updatePlan();
      this.updateEnding();
    });
    this.gameId.subscribe(() => this.closePlan());
    computed(() => this.deadEnd.value && this.gameId.value).subscribe(() => {
      this.deadEndClosed.value = false;
    });
    addEventListener("online", () => this.retryEndingCheck());
  }

  /** Shows a hint. Called again in the same position, it shows the next best plan. */
  async hint(): Promise<void> {
    const { controller } = this;
    const [game, position] = [controller.game.value, controller.position.value];
    if (!game || !controller.canPlay.value) return;
    const isStillWanted = () => position === controller.position.value;
    this.closePlan();
    this.retryEndingCheck();
    if (this.deadEnd.value) {
      this.deadEndClosed.value = false;
      // On a short screen, a toast would keep the notice with the answer out of sight.
      hideToast();
      // From a dead end the search can take seconds, so a second press does not start another.
      if (this.wayBack.value.kind === "searching") return;
      if (this.wayBack.value.kind === "unasked") this.wayBack.value = { kind: "searching" };
    }
    try {
      const hint = await searches.hint(startPosition(game), game.log);
      if (isStillWanted()) this.showHint(hint);
    } catch (error) {
      const reason = explainSearchFailure(error);
      if (!isStillWanted()) return;
      this.wayBack.value = { kind: "unasked" };
      showFailure(reason, () => this.hint());
    }
  }

  /** Undoes moves as a hint has advised, and shows the other way from there. */
  async goBack(undos: number): Promise<void> {
    this.controller.backTo(this.playedMoves().length - undos);
    await this.hint();
    // The hint has moved the focus to its card. An Enter that is repeated by habit must not play it.
    noteFocusMovedByPage();
  }

  closePlan(): void {
    this.openPlan = null;
    this.plan.value = null;
  }

  finish(): void {
    const line = this.finishLine.value;
    if (line) void this.controller.finish(line);
  }

  private showHint(hint: HintResult): void {
    const { controller } = this;
    if (hint.kind === "none") {
      this.wayBack.value = hint;
      // The notice of a dead deal has no other way to speak of.
      const isInNotice = this.deadEnd.value && this.deadEnd.value !== "dead deal";
      if (!isInNotice) showPositionToast(noWayText(hint.proven));
      return;
    }
    controller.logHelp("hint");
    const played = this.playedMoves();
    if (hint.kind === "back") {
      const undos = played.length - hint.moves;
      this.wayBack.value = { kind: "found", undos };
      const action = { label: goBackLabel(undos), run: () => this.goBack(undos) };
      if (!this.deadEnd.value) showPositionToast(wayBackText(undos), action);
      return;
    }
    const earlierHints = this.hintCount++;
    const { moves, steps, choice } = hint.plans[earlierHints % hint.plans.length] as HintPlan;
    controller.table.annotate({ hinted: moves[0] });
    const open = () => {
      hideToast();
      this.openPlan = { startsAt: played.length, line: [...played, ...moves], steps };
      this.updatePlan();
    };
    const label = t({
      message: "Plan",
      comment: "A noun. The button lists the moves that follow a hint.",
    });
    showHintToast({
      text: planText(hint.plans, earlierHints),
      action: moves.length > 1 ? { label, run: open } : undefined,
      detail: choice ? describeChoice(choice) : undefined,
    });
  }

  private playedMoves(): Move[] {
    const state = this.controller.state.value;
    return state ? movesOf(state) : [];
  }

  /** Closes the open plan once the player completes it, leaves it or undoes past its start. */
  private updatePlan(): void {
    if (!this.openPlan) return;
    const played = this.playedMoves();
    const remaining =
      played.length >= this.openPlan.startsAt && remainingMoves(this.openPlan.line, played);
    if (remaining && remaining.length > 0) {
      this.plan.value = { moves: remaining, steps: this.openPlan.steps.slice(-remaining.length) };
    } else this.closePlan();
  }

  /** Forgets the last position's ending, and starts a check of the new position if it needs one. */
  private updateEnding(): void {
    const state = this.controller.state.value;
    const isOneMoveOn = state?.last?.before === this.previousPosition;
    this.previousPosition = state?.position ?? null;
    this.hasEndingCheckFailed = false;
    // No move leads out of a dead end, so its notice need not go and come back.
    if (this.ending.value.kind === "stuck" && isOneMoveOn) return;
    this.ending.value = { kind: "open" };
    if (!state || !this.controller.canPlay.value) return;
    // Most new deals need no search, so loading the worker does not delay the first paint.
    if (state.moves === 0 && this.opening.value !== "unknown") return;
    void this.checkEnding(state.position);
  }

  private retryEndingCheck(): void {
    const position = this.controller.position.value;
    if (!position || !this.hasEndingCheckFailed) return;
    this.hasEndingCheckFailed = false;
    void this.checkEnding(position);
  }

  private async checkEnding(position: Position): Promise<void> {
    const { controller } = this;
    // On a phone with few cores, starting the search now would delay the move's first frame.
    await nextTask();
    try {
      const ending = await searches.checkEnding(position);
      if (position !== controller.position.value) return;
      this.ending.value = ending;
      if (ending.kind !== "finish") return;
      // Remember the offer, so that the game is still won if the player leaves it now.
      const offeredLine = ending.line.map(formatEntry).join(" ");
      resumeState.update({ offeredGame: controller.game.value?.id ?? "", offeredLine });
    } catch (error) {
      const reason = explainSearchFailure(error);
      if (position !== controller.position.value) return;
      this.hasEndingCheckFailed = true;
      // The check runs unasked after every move, so interrupt only a player who may be waiting for
      // Finish game. One who is stuck presses Hint, which repeats the check and reports for itself.
      if (hiddenCount(position) > 0) return;
      const problem = t`The game could not check whether it can play the rest for you.`;
      showFailure(`${problem} ${reason}`, () => this.retryEndingCheck());
    }
  }
}

function showFailure(text: string, retry: () => void): void {
  const run = () => {
    hideToast();
    retry();
  };
  showPositionToast(text, { label: t`Try again`, run });
}

/** What the hinted move is for. Each hint in the same position takes the next of the plans. */
function planText(plans: readonly HintPlan[], earlierHints: number): string {
  const rank = earlierHints % plans.length;
  const reason = describeStep(plans[rank]?.steps[0] as StepReason);
  if (rank > 0) return t`Next best: ${{ words: reason }}`;
  const hasNoAlternative = earlierHints > 0 && plans.length === 1;
  return hasNoAlternative ? t`This is the only suggestion: ${{ words: reason }}` : reason;
}

export const wayBackText = (far: number): string =>
  plural(far, {
    one: "There was another way # move ago.",
    other: "There was another way # moves ago.",
  });

export const goBackLabel = (undos: number): string =>
  plural(undos, { one: "Go back # move", other: "Go back # moves" });

export const noWayText = (isProvenLost: boolean): string =>
  isProvenLost
    ? t`The cards seen so far show that this deal cannot be won.`
    : t`No useful move was found.`;
