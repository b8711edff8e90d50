/** The part of the library that talks to the server. Playing and saving never wait for it. */
import type { SyncNotices } from "../core/notices";
import type { Platform } from "../core/platform";
import type { Replica } from "../core/replica";
import { Account } from "./account";
import { watchForClearedStorage } from "./cleared-storage";
import { Session } from "./session";
import { Syncer } from "./syncer";

export interface Remote {
  readonly session: Session;
  readonly syncer: Syncer;
  readonly account: Account;
}

export function createRemote(platform: Platform, replica: Replica, notices: SyncNotices): Remote {
  const session = new Session(platform, replica, notices);
  const syncer = new Syncer(platform, replica, session, notices);
  watchForClearedStorage(platform, replica, notices);
  return { session, syncer, account: new Account(replica, session, syncer, notices) };
}
