import { signal } from "@preact/signals";

/** A game's playing time. It wakes once a second while it runs, and never otherwise. */
export class Clock {
  /** Changes when the whole seconds do. */
  readonly shownMs = signal(0);
  private banked = 0;
  private since: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get ms(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  set(ms: number, running: boolean): void {
    this.banked = ms;
    this.since = running ? performance.now() : null;
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    const { ms } = this;
    this.shownMs.value = ms - (ms % 1000);
    if (this.since !== null) this.timer = setTimeout(() => this.tick(), 1000 - (ms % 1000));
  }
}
