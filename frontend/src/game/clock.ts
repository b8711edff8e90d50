import { signal } from "@preact/signals";

/** A game's playing time. It wakes once a second while it runs, and never otherwise. */
export class Clock {
  /** The time rounded down to whole seconds, for display. */
  readonly shownMs = signal(0);
  private msAtStart = 0;
  /** By `performance.now()`. Null while the clock is stopped. */
  private startedAt: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get ms(): number {
    return Math.round(
      this.msAtStart + (this.startedAt === null ? 0 : performance.now() - this.startedAt),
    );
  }

  set(ms: number, running: boolean): void {
    this.msAtStart = ms;
    this.startedAt = running ? performance.now() : null;
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    const { ms } = this;
    this.shownMs.value = ms - (ms % 1000);
    if (this.startedAt !== null) this.timer = setTimeout(() => this.tick(), 1000 - (ms % 1000));
  }
}
