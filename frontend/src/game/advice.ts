import { computed, signal } from "@preact/signals";
import {
  cardName,
  dealPosition,
  formatEntry,
  type Move,
  openingOf,
  type Position,
  VARIANTS,
} from "../engine";
import { createAdviser, type Outlook, type Reason } from "../search";
import { nextTask } from "../sync";
import { sayOfPosition } from "../ui/messages";
import { place } from "./place";
import type { Play } from "./play";

/** The ways in which a game can come to a proven stop. A dead deal has none from its start. */
export type DeadEnd = "no moves" | "no way forward" | "dead deal";

/** What can be told from the face-up cards alone: hints, a sure finish, a dead end. */
export class Advice {
  readonly #adviser = createAdviser();
  readonly #outlook = signal<Outlook>({ kind: "open" });
  #lookedAt: Position | null = null;

  readonly #gameId = computed(() => this.play.game.value?.id);
  readonly #opening = computed(() => {
    const game = this.#gameId.value && this.play.game.peek();
    return game && openingOf(VARIANTS[game.variant], game.deal);
  });

  readonly finishLine = computed((): readonly Move[] | null => {
    const outlook = this.#outlook.value;
    return outlook.kind === "finish" && !this.play.finishing.value ? outlook.line : null;
  });

  readonly deadEnd = computed((): DeadEnd | null => {
    const summary = this.play.game.value?.summary;
    const isStuck = this.#outlook.value.kind === "stuck";
    if (this.#opening.value === "dead" || (isStuck && summary?.moves === 0)) return "dead deal";
    if (summary?.status === "lost") return "no moves";
    return isStuck ? "no way forward" : null;
  });
  /** The player has closed the notice of this dead end. A hint brings it back. */
  readonly deadEndClosed = signal(false);

  constructor(private readonly play: Play) {
    play.position.subscribe(() => void this.#look());
    computed(() => this.deadEnd.value && this.#gameId.value).subscribe(() => {
      this.deadEndClosed.value = false;
    });
  }

  async hint(): Promise<void> {
    const { play } = this;
    const state = play.state.value;
    const game = play.game.value;
    if (!state || !game || play.won.value || play.finishing.value) return;
    const counsel = await this.#adviser
      .hint(dealPosition(VARIANTS[game.variant], game.deal), game.log)
      .catch(() => "unfetched" as const);
    if (state.position !== play.position.value) return;
    if (counsel === "unfetched") return sayOfPosition("Hints need a connection the first time.");
    const plan = counsel.kind === "plans" ? counsel.plans[0] : undefined;
    if (!plan?.moves[0]) {
      this.deadEndClosed.value = false;
      const undoHelps = state.last && this.deadEnd.value !== "dead deal";
      return sayOfPosition(
        undoHelps ? "No useful move in sight. Try Undo." : "No useful move in sight.",
      );
    }
    if (play.game.value?.log.at(-1) !== "hint") play.log(["hint"]);
    play.table.markMove(plan.moves[0]);
    sayOfPosition(wordsFor(plan.reason));
  }

  finish(): void {
    const line = this.finishLine.value;
    if (line) void this.play.finish(line);
  }

  async #look(): Promise<void> {
    const { play } = this;
    const state = play.state.value;
    const before = this.#lookedAt;
    this.#lookedAt = state?.position ?? null;
    // No move leads out of a dead end, so its notice need not go and come back.
    if (this.#outlook.value.kind === "stuck" && state?.last?.before === before) return;
    this.#outlook.value = { kind: "open" };
    if (!state || play.won.value || play.finishing.value) return;
    // Leaving a fresh deal alone keeps the search's code from delaying the first paint.
    if (state.moves === 0 && this.#opening.value !== "unknown") return;
    // On a phone with few cores, the search would hold up the first frame of the move.
    await nextTask();
    const outlook = await this.#adviser.outlook(state.position).catch(() => null);
    if (!outlook || state.position !== play.position.value) return;
    this.#outlook.value = outlook;
    if (outlook.kind !== "finish") return;
    const offeredLine = outlook.line.map(formatEntry).join(" ");
    place.update({ offeredGame: play.game.value?.id ?? "", offeredLine });
  }
}

function wordsFor(reason: Reason): string {
  if (reason.kind === "safe") return `Sends the ${cardName(reason.card)} safely home`;
  const when = reason.moves > 1 ? ` in ${reason.moves} moves` : "";
  if (reason.kind === "wins") return `Wins the game${when}`;
  if (reason.kind === "frees") return `Frees the ${cardName(reason.card)}${when}`;
  if (reason.kind === "clears") return `Clears a column for the ${cardName(reason.king)}${when}`;
  return `Turns over the card under the ${cardName(reason.under)}${when}`;
}
