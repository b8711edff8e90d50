import { isMoveOrUndo } from "../core/logs";
import type { Platform } from "../core/platform";
import { type GameRecord, isWonGame } from "../core/record";
import type { Replica } from "../core/replica";
import { appending } from "./outbox";

interface Gathering {
  /** The game as it was when the wait began. */
  readonly record: GameRecord;
  readonly cancel: () => void;
  isOver: boolean;
}

/** Gathers the moves of the game in play for a few seconds, while the server asks for that. */
export class MoveThrottle {
  private gathering: Gathering | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly replica: Replica,
    private readonly onDue: () => void,
  ) {
    platform.onLeave(() => this.leave());
  }

  /** Whether any of these unsent games should go now. If one is held back, `onDue` follows. */
  isDue(waiting: readonly GameRecord[]): boolean {
    this.forgetIfSent(waiting);
    const [record, another] = waiting;
    if (!record) return false;
    const isUrgent = another !== undefined || !this.canWait(record);
    if (this.gathering) {
      this.gathering.isOver ||= isUrgent;
      return this.gathering.isOver;
    }
    const ms = this.platform.askedPaceMs();
    if (isUrgent || ms === 0) return true;
    this.gathering = { record, isOver: false, cancel: this.platform.after(ms, () => this.end()) };
    return false;
  }

  private forgetIfSent(waiting: readonly GameRecord[]): void {
    if (!this.gathering) return;
    const { id, confirmed: before } = this.gathering.record;
    const now = waiting.find((each) => each.id === id)?.confirmed;
    if (now?.digest === before?.digest && now?.elapsedMs === before?.elapsedMs) return;
    this.gathering.cancel();
    this.gathering = null;
  }

  /** A first move and a win change the statistics, which the player's other devices show. */
  private canWait(record: GameRecord): boolean {
    if (!this.replica.isStoreWorking || !this.platform.isVisible() || isWonGame(record))
      return false;
    return record.log.slice(0, record.confirmed?.revision ?? 0).some(isMoveOrUndo);
  }

  private end(): void {
    if (this.gathering) this.gathering.isOver = true;
    this.onDue();
  }

  /** The usual way waits for the store, and a page that is closing may not last that long. */
  private leave(): void {
    const record =
      this.gathering?.isOver === false && this.replica.records.get(this.gathering.record.id);
    const { player } = this.replica.meta;
    if (!record || !player) return;
    const options = { body: appending(record), player, keepalive: true };
    this.platform.send("POST", `games/${record.id}/moves/`, options).catch(() => {});
    this.end();
  }
}
