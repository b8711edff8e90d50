import { signal } from "@preact/signals";

/** The clock stops once it has run for this long without any input from the player. */
export const IDLE_LIMIT_MS = 2 * 60_000;

/** A game's playing time. It wakes once a second while it runs, and never otherwise. */
export class Clock {
  /** The time rounded down to whole seconds, for display. */
  readonly shownMs = signal(0);
  /** True while the clock is stopped only because the player has given no input. */
  readonly isIdle = signal(false);
  private msAtStart = 0;
  private idleMsAtStart = 0;
  /** By `performance.now()`. Null while the clock is stopped. */
  private startedAt: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get ms(): number {
    return Math.round(this.msAtStart + this.msSinceStart);
  }

  /** How much of the time has been added since the player's last input. */
  get idleMs(): number {
    return this.idleMsAtStart + this.msSinceStart;
  }

  /** The limit is applied here and not by a timer, because a sleeping device runs no timers. */
  private get msSinceStart(): number {
    if (this.startedAt === null) return 0;
    return Math.min(performance.now() - this.startedAt, IDLE_LIMIT_MS - this.idleMsAtStart);
  }

  /** Stopping and starting is not input, so the idle time carries on from where it was. */
  set(ms: number, running: boolean): void {
    this.restart(ms, this.idleMs, running);
  }

  /** Pass 0 after the player's input, or `IDLE_LIMIT_MS` to hold the clock until the next input. */
  setIdleMs(idleMs: number): void {
    this.restart(this.msAtStart + this.msSinceStart, idleMs, this.startedAt !== null);
  }

  private restart(ms: number, idleMs: number, running: boolean): void {
    this.msAtStart = ms;
    this.idleMsAtStart = Math.min(idleMs, IDLE_LIMIT_MS);
    this.startedAt = running ? performance.now() : null;
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    const { ms } = this;
    const isStarted = this.startedAt !== null;
    const isIdle = isStarted && Math.round(this.idleMs) >= IDLE_LIMIT_MS;
    this.shownMs.value = ms - (ms % 1000);
    this.isIdle.value = isIdle;
    if (isStarted && !isIdle) this.timer = setTimeout(() => this.tick(), 1000 - (ms % 1000));
  }
}
