import { plural, t } from "@lingui/core/macro";
import { computed, signal } from "@preact/signals";
import {
  formatEntry,
  type Move,
  movesOf,
  openingOf,
  type Position,
  restOf,
  VARIANTS,
} from "../engine";
import type { EndingCheck, Plan } from "../search";
import { nextTask } from "../sync";
import { allWords } from "../ui/language";
import { hideToast, showPositionToast } from "../ui/toasts";
import type { GameController } from "./controller";
import { describeReason } from "./move-text";
import { resumeState } from "./resumeState";
import { searches, startPosition } from "./searches";

/** The ways in which a game can come to a proven stop. A dead deal has none from its start. */
export type DeadEndKind = "no moves" | "no way forward" | "dead deal";

/** What can be told from the face-up cards alone: hints, a sure finish, a dead end. */
export class GameAdvice {
  private readonly outlook = signal<EndingCheck>({ kind: "open" });
  private lookedAt: Position | null = null;
  /** How many hints have been given since the cards last moved. */
  private hints = 0;
  /** The moves that stood when the player opened a plan, and then its own. */
  private opened: { readonly from: number; readonly line: readonly Move[] } | null = null;
  /** What is left of the plan that the player has opened, for as long as they follow it. */
  readonly plan = signal<readonly Move[] | null>(null);

  private readonly gameId = computed(() => this.controller.game.value?.id);
  private readonly opening = computed(() => {
    const game = this.gameId.value && this.controller.game.peek();
    return game && openingOf(VARIANTS[game.variant], game.deal);
  });

  readonly finishLine = computed((): readonly Move[] | null => {
    const outlook = this.outlook.value;
    return outlook.kind === "finish" && !this.controller.finishing.value ? outlook.line : null;
  });

  readonly deadEnd = computed((): DeadEndKind | null => {
    const summary = this.controller.game.value?.summary;
    const isStuck = this.outlook.value.kind === "stuck";
    if (this.opening.value === "dead" || (isStuck && summary?.moves === 0)) return "dead deal";
    if (summary?.status === "lost") return "no moves";
    return isStuck ? "no way forward" : null;
  });
  /** The player has closed the notice of this dead end. A hint brings it back. */
  readonly deadEndClosed = signal(false);

  constructor(private readonly controller: GameController) {
    controller.position.subscribe(() => {
      this.hints = 0;
      this.followPlan();
      void this.look();
    });
    this.gameId.subscribe(() => this.closePlan());
    computed(() => this.deadEnd.value && this.gameId.value).subscribe(() => {
      this.deadEndClosed.value = false;
    });
  }

  /** Asked again in the same position, it offers the next best plan. */
  async hint(): Promise<void> {
    const { controller } = this;
    const [game, position] = [controller.game.value, controller.position.value];
    if (!game || !controller.canPlay.value) return;
    this.closePlan();
    // From a dead end, the search for another way can take seconds.
    if (this.deadEnd.value) showPositionToast(t`Looking for another way…`);
    const answer = await Promise.all([
      searches.hint(startPosition(game), game.log),
      allWords(),
    ]).catch(() => null);
    if (position !== controller.position.value) return;
    if (!answer) return showPositionToast(t`Hints need a connection the first time.`);
    const [counsel] = answer;
    if (counsel.kind === "none") {
      this.deadEndClosed.value = false;
      return sayNone(counsel.proven);
    }
    controller.logHelp("hint");
    const standing = this.standing();
    if (counsel.kind === "back") {
      return sayBack(standing.length - counsel.moves, () => {
        controller.backTo(counsel.moves);
        void this.hint();
      });
    }
    const asked = this.hints++;
    const { moves } = counsel.plans[asked % counsel.plans.length] as Plan;
    controller.table.annotate({ hinted: moves[0] });
    sayPlan(counsel.plans, asked, () => {
      hideToast();
      this.opened = { from: standing.length, line: [...standing, ...moves] };
      this.followPlan();
    });
  }

  closePlan(): void {
    this.opened = null;
    this.plan.value = null;
  }

  finish(): void {
    const line = this.finishLine.value;
    if (line) void this.controller.finish(line);
  }

  private standing(): Move[] {
    const state = this.controller.state.value;
    return state ? movesOf(state) : [];
  }

  private followPlan(): void {
    if (!this.opened) return;
    const standing = this.standing();
    const rest = standing.length >= this.opened.from && restOf(this.opened.line, standing);
    if (rest && rest.length > 0) this.plan.value = rest;
    else this.closePlan();
  }

  private async look(): Promise<void> {
    const { controller } = this;
    const state = controller.state.value;
    const before = this.lookedAt;
    this.lookedAt = state?.position ?? null;
    // No move leads out of a dead end, so its notice need not go and come back.
    if (this.outlook.value.kind === "stuck" && state?.last?.before === before) return;
    this.outlook.value = { kind: "open" };
    if (!state || !controller.canPlay.value) return;
    // Leaving a fresh deal alone keeps the search's code from delaying the first paint.
    if (state.moves === 0 && this.opening.value !== "unknown") return;
    // On a phone with few cores, the search would hold up the first frame of the move.
    await nextTask();
    const outlook = await searches.checkEnding(state.position).catch(() => null);
    if (!outlook || state.position !== controller.position.value) return;
    this.outlook.value = outlook;
    if (outlook.kind !== "finish") return;
    const offeredLine = outlook.line.map(formatEntry).join(" ");
    resumeState.update({ offeredGame: controller.game.value?.id ?? "", offeredLine });
  }
}

/** Each time that it has been `asked` before in this position, the next plan has its turn. */
function sayPlan(plans: readonly Plan[], asked: number, open: () => void): void {
  const rank = asked % plans.length;
  const { moves, reason } = plans[rank] as Plan;
  const words = describeReason(reason);
  const isOnlyOne = asked > 0 && plans.length === 1;
  showPositionToast(
    rank > 0 ? t`Next best: ${words}` : isOnlyOne ? t`Nothing else is as good: ${words}` : words,
    moves.length > 1 ? { label: t`Plan`, run: open } : undefined,
  );
}

function sayBack(far: number, goBack: () => void): void {
  showPositionToast(
    plural(far, {
      one: "There was another way # move ago.",
      other: "There was another way # moves ago.",
    }),
    { label: t`Go back`, run: goBack },
  );
}

function sayNone(proven: boolean): void {
  showPositionToast(
    proven
      ? t`The cards seen so far show that this deal cannot be won.`
      : t`No useful move in sight.`,
  );
}
