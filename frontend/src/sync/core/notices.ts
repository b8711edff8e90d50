import { signal } from "@preact/signals";
import type { Notice } from "../library";

/** Things that have happened, which the player should hear of once. */
export class SyncNotices {
  readonly list = signal<readonly Notice[]>([]);

  add(notice: Notice): void {
    if (!this.list.peek().includes(notice)) this.list.value = [...this.list.peek(), notice];
  }

  dismiss(notice: Notice): void {
    this.list.value = this.list.peek().filter((other) => other !== notice);
  }
}
