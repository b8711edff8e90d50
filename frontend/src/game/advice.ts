import { computed, signal } from "@preact/signals";
import { formatEntry, type GameState, type Move } from "../engine";
import { createAdviser, type Outlook, type View, visible } from "../search";
import { sayOfPosition } from "../ui/messages";
import type { Play } from "./play";
import { place } from "./settings";

/** What can be told from the face-up cards alone: hints, a sure finish, a dead end. */
export class Advice {
  readonly #adviser = createAdviser();
  readonly #outlook = signal<Outlook>({ kind: "open" });

  readonly finishLine = computed((): readonly Move[] | null => {
    const outlook = this.#outlook.value;
    return outlook.kind === "finish" && !this.play.finishing.value ? outlook.line : null;
  });
  readonly stuck = computed(() => this.#outlook.value.kind === "stuck");

  constructor(private readonly play: Play) {
    play.position.subscribe(async (position) => {
      this.#outlook.value = { kind: "open" };
      // Leaving a fresh deal alone keeps the search's code from delaying the first paint.
      if (!position || !play.state.value?.moves || play.won.value || play.finishing.value) return;
      const outlook = await this.#adviser.outlook(visible(position)).catch(() => null);
      if (!outlook || position !== play.position.value) return;
      this.#outlook.value = outlook;
      if (outlook.kind !== "finish") return;
      const offeredLine = outlook.line.map(formatEntry).join(" ");
      place.update({ offeredGame: play.game.value?.id ?? "", offeredLine });
    });
  }

  async hint(): Promise<void> {
    const { play } = this;
    const state = play.state.value;
    if (!state || play.won.value || play.finishing.value) return;
    const hint = await this.#adviser
      .hint(visible(state.position), sinceLastTurn(state))
      .catch(() => "unfetched" as const);
    if (state.position !== play.position.value) return;
    if (!hint || hint === "unfetched") {
      sayOfPosition(
        hint ? "Hints need a connection the first time." : "No useful move in sight. Try Undo.",
      );
      return;
    }
    if (play.game.value?.log.at(-1) !== "hint") play.log(["hint"]);
    play.table.markMove(hint.move);
    sayOfPosition(hint.reason);
  }

  finish(): void {
    const line = this.finishLine.value;
    if (line) void this.play.finish(line);
  }
}

function sinceLastTurn(state: GameState): View[] {
  const views: View[] = [];
  const sameHidden = (down: number, index: number) => down === state.position.columns[index]?.down;
  for (let step = state.last; step; step = step.previous) {
    if (!step.before.columns.map((column) => column.down).every(sameHidden)) break;
    views.push(visible(step.before));
  }
  return views.reverse();
}
