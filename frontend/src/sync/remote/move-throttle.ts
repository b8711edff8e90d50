import type { Platform } from "../core/platform";
import { type GameRecord, hasConfirmedPlay, isWonGame } from "../core/record";
import type { Replica } from "../core/replica";
import { movesRequestBody } from "./outbox";

/** A period in which one game's moves are held back. */
interface Delay {
  /** The game as it was when the delay began. */
  readonly record: GameRecord;
  readonly cancel: () => void;
  isOver: boolean;
}

/**
 * While the server is busy and asks for it (`X-Pace`), holds moves back to send several at once.
 */
export class MoveThrottle {
  private delay: Delay | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly replica: Replica,
    private readonly onDue: () => void,
  ) {
    platform.onLeave(() => this.sendBeforeLeaving());
  }

  /**
   * Whether any of these games should be sent now. If one is held back, `onDue` is called later.
   */
  isDue(pending: readonly GameRecord[]): boolean {
    this.clearDelayIfSent(pending);
    const [record, another] = pending;
    if (!record) return false;
    const isUrgent = another !== undefined || !this.canWait(record);
    if (this.delay) {
      this.delay.isOver ||= isUrgent;
      return this.delay.isOver;
    }
    const ms = this.platform.askedPaceMs();
    if (isUrgent || ms === 0) return true;
    this.delay = { record, isOver: false, cancel: this.platform.after(ms, () => this.endDelay()) };
    return false;
  }

  /**
   * The delayed game has been sent if it is no longer pending, or the server has confirmed more of
   * it.
   */
  private clearDelayIfSent(pending: readonly GameRecord[]): void {
    if (!this.delay) return;
    const { id, confirmed: before } = this.delay.record;
    const after = pending.find((each) => each.id === id)?.confirmed;
    if (after?.digest === before?.digest && after?.elapsedMs === before?.elapsedMs) return;
    this.delay.cancel();
    this.delay = null;
  }

  /** A first move and a win cannot wait: they change the statistics that other devices show. */
  private canWait(record: GameRecord): boolean {
    const couldBeLost = !this.replica.isStoreWorking || !this.platform.isVisible();
    return !couldBeLost && !isWonGame(record) && hasConfirmedPlay(record);
  }

  private endDelay(): void {
    if (this.delay) this.delay.isOver = true;
    this.onDue();
  }

  /**
   * Sends directly, because the outbox waits for the store and a closing page may not last that
   * long.
   */
  private sendBeforeLeaving(): void {
    if (!this.delay || this.delay.isOver) return;
    const record = this.replica.records.get(this.delay.record.id);
    const { player } = this.replica.meta;
    if (!record || !player) return;
    const options = { body: movesRequestBody(record), player, keepalive: true };
    this.platform.send("POST", `games/${record.id}/moves/`, options).catch(() => {});
    this.endDelay();
  }
}
