import { signal } from "@preact/signals";
import type { Remote } from "../remote";
import { offlineError } from "./errors";
import type { SyncNotices } from "./notices";
import type { Platform } from "./platform";
import type { Replica } from "./replica";

export type StartRemote = (platform: Platform, replica: Replica, notices: SyncNotices) => Remote;

/** Fetches and starts the code that talks to the server. Until it has come, the page is offline. */
export class Connection {
  readonly remote = signal<Remote | null>(null);
  readonly hasFailed = signal(false);
  readonly firstContact: Promise<void>;
  private contacted!: () => void;
  private opening: Promise<Remote> | null = null;

  constructor(private readonly start: () => Promise<Remote>) {
    this.firstContact = new Promise((resolve) => {
      this.contacted = resolve;
    });
  }

  /** Rejects with an `ApiError`, and then tries again when it is next called. */
  open(): Promise<Remote> {
    this.opening ??= this.start().then(
      (remote) => {
        this.remote.value = remote;
        void remote.syncer.firstContact.then(this.contacted);
        return remote;
      },
      () => {
        this.opening = null;
        this.hasFailed.value = true;
        this.contacted();
        throw offlineError();
      },
    );
    return this.opening;
  }

  /** There may be something to send. A syncer that starts later looks for itself. */
  nudge(): void {
    this.remote.peek()?.syncer.scheduleSend();
  }
}
