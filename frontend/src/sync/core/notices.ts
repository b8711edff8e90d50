import { signal } from "@preact/signals";
import type { SyncNotice } from "../library";

/** The notices about saving and syncing that the player has yet to dismiss, each at most once. */
export class SyncNotices {
  readonly list = signal<readonly SyncNotice[]>([]);

  add(notice: SyncNotice): void {
    if (!this.list.peek().includes(notice)) this.list.value = [...this.list.peek(), notice];
  }

  dismiss(notice: SyncNotice): void {
    this.list.value = this.list.peek().filter((other) => other !== notice);
  }
}
