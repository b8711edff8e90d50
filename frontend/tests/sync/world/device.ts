import { EMPTY_METADATA } from "../../../src/sync/core/record";

/** What the tabs of one browser share. */
export class Device {
  tabs = new Set();
  online = true;
  storageWorks = true;
  journalWorks = true;
  takesCookies = true;
  /** Stands for the caches that the page keeps outside the store. */
  hasPlayerData = true;
  clockErrorMs = 0;
  /** Two tabs of a browser without `navigator.locks` never wait for each other. */
  hasLocks = true;
  locks = new Map();

  constructor(public cookie = null) {
    this.wipe();
  }

  wipe() {
    this.meta = EMPTY_METADATA;
    this.records = new Map();
    this.journal = new Map();
  }

  transact(known, decide) {
    if (!this.storageWorks) throw new Error("The storage is full.");
    const isComplete = known?.generation !== this.meta.generation;
    const records = [...this.records.values()].filter(
      (r) => isComplete || r.version > known.version,
    );
    const write = decide({ meta: this.meta, records, isComplete, foundUnreadable: false });
    if (!write) return;
    if (write.erase) this.records.clear();
    for (const record of write.records) this.records.set(record.id, record);
    this.meta = write.meta;
  }

  setOnline(online) {
    this.online = online;
    for (const tab of this.tabs) tab.networkChanged();
  }
}
