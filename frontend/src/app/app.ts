import { computed, effect, signal } from "@preact/signals";
import { lineOf, type VariantKey } from "../engine";
import type { Actions, PanelName } from "../features/page";
import { Advice } from "../game/advice";
import { Dealer } from "../game/dealer";
import { Play } from "../game/play";
import { place, settings } from "../game/settings";
import type { Library } from "../sync/library";
import { createTable } from "../table";
import { say, sayError, sayOfPosition } from "../ui/messages";
import { today } from "../ui/today";

const CELEBRATION_MS = 1500;
const MOVES_TO_LEARN = 3;

export type Screen = PanelName | "win" | "join";
export type Question = "chance" | "review";

/** Wires the parts of the page together, and is what panels act through. */
export class App implements Actions {
  readonly screen = signal<Screen | null>(location.pathname === "/join" ? "join" : null);
  /** The question put to the solver, whose card is shown until it is closed. */
  readonly question = signal<Question | null>(null);
  readonly play: Play;
  readonly advice: Advice;
  readonly dealer: Dealer;

  constructor(
    readonly library: Library,
    root: HTMLElement,
  ) {
    const table = createTable(root, (move) => this.play.move(move), settings.value);
    settings.subscribe((options) => table.setOptions(options));
    this.play = new Play(library, table);
    this.advice = new Advice(this.play);
    this.dealer = new Dealer(library, this.play);
    this.screen.subscribe((screen) => {
      this.play.covered.value = screen !== null;
    });
    this.play.won.subscribe((won) => this.#showWin(won));
    effect(() => {
      if (place.value.tipSeen) return;
      const learnt = library.all().some((game) => game.summary.moves >= MOVES_TO_LEARN);
      if (learnt) place.update({ tipSeen: true });
    });
    // A question is about one game, and must not be put again when its card comes back.
    computed(() => !this.play.finishing.value && this.play.game.value?.id).subscribe(() =>
      this.ask(null),
    );
  }

  /** Puts the first game on the table. */
  async start(): Promise<void> {
    // Whoever has just followed a link to an earlier daily does not want today's instead.
    let skip = location.pathname !== "/" && !history.state;
    await this.dealer.start();
    today.subscribe((date) => {
      if (!skip) this.#offerDaily(date);
      skip = false;
    });
  }

  hint(): void {
    this.ask(null);
    void this.advice.hint();
  }

  readonly open = (screen: Screen): void => {
    this.screen.value = screen;
  };

  readonly close = (): void => {
    if (location.pathname === "/join") history.replaceState(history.state, "", "/");
    this.screen.value = null;
  };

  readonly say = say;

  readonly resume = (id: string): void => {
    const game = this.library.get(id);
    this.close();
    if (game) this.dealer.resume(game);
  };

  readonly playAfresh = (variant: VariantKey, deal: number): void => {
    this.resume(this.dealer.create(variant, deal).id);
  };

  readonly playDaily = async (date: string, variant: VariantKey): Promise<void> => {
    await this.dealer.openLink({ to: "daily", date, variant }).catch(sayError);
    this.close();
  };

  ask(question: Question | null): void {
    this.question.value = question;
  }

  restart(): void {
    const state = this.play.state.value;
    if (!state?.moves) return;
    const line = lineOf(state);
    this.play.backTo(0);
    sayOfPosition("Back at the start.", { label: "Put it back", run: () => this.play.log(line) });
  }

  #showWin(won: boolean): void {
    const id = this.play.game.value?.id;
    if (!won && this.screen.value === "win") this.close();
    if (!won || !id) return;
    this.play.table.celebrate();
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    setTimeout(
      () => {
        if (this.play.game.value?.id !== id) return;
        place.update({ celebrated: id });
        // A reload now should deal a new game, not the one that the address names.
        history.replaceState(null, "", "/");
        this.screen.value ??= "win";
      },
      still ? 0 : CELEBRATION_MS,
    );
  }

  #offerDaily(date: string): void {
    const game = this.play.game.value;
    if (!game?.date || game.date >= date) return;
    if (this.library.all().some((other) => other.date === date && other.summary.played)) return;
    const run = () => this.playDaily(date, game.variant);
    sayOfPosition("Today's daily deal is ready.", { label: "Play it", run });
  }
}
