import { signal } from "@preact/signals";
import type { SyncNotice } from "../library";

/** Things that have happened, which the player should hear of once. */
export class SyncNotices {
  readonly list = signal<readonly SyncNotice[]>([]);

  add(notice: SyncNotice): void {
    if (!this.list.peek().includes(notice)) this.list.value = [...this.list.peek(), notice];
  }

  dismiss(notice: SyncNotice): void {
    this.list.value = this.list.peek().filter((other) => other !== notice);
  }
}
