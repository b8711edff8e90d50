/** The `GameStore`, kept in IndexedDB. docs/storage.md lists what it holds. */
import { signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { GameStore, StoreUpdate, StoreWrite } from "../core/platform";
import { EMPTY_METADATA, type GameRecord, type Metadata } from "../core/record";
import {
  DATABASE_VERSION,
  decodeMeta,
  decodeRecord,
  encodeMeta,
  encodeRecord,
  META_KEY,
} from "./format";
import { ignoringErrors } from "./ignoring-errors";
import { migrate } from "./migrations";
import { nextTask } from "./tasks";

const NAME = "northlight";
const OBJECT_STORES = ["games", "meta", "unreadable"];
/** Some browsers never answer a request to open a database, and a frozen tab blocks an upgrade. */
const OPEN_TIMEOUT_MS = 8000;
/** A frozen tab can hold the database for ever, so a transaction waits only this long to begin. */
const BEGIN_TIMEOUT_MS = 4000;
/**
 * While site data is being cleared, a new connection is closed too. The store would then count as
 * failing, and the page would later write the cleared games and secret back from its memory.
 */
const REOPEN_DELAY_MS = 250;

type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  unknown,
  string[],
  Mode
>;

export class Database implements GameStore {
  readonly isOutdated = signal(false);
  private connection: Promise<IDBPDatabase> | null = null;
  private hasEverOpened = false;
  private readonly running = new Set<Transaction<IDBTransactionMode>>();
  /** While the page is in the back/forward cache, this resolves when it is shown again. */
  private pageShown: Promise<unknown> | undefined;

  constructor(page: EventTarget) {
    // WebKit freezes a page that it keeps for Back with its transactions open, which locks out the
    // next page. So they are aborted, and tried again if this page returns.
    page.addEventListener("pagehide", (event) => {
      if (!(event as PageTransitionEvent).persisted) return;
      this.pageShown = new Promise((shown) => {
        page.addEventListener("pageshow", shown, { once: true });
      });
      this.running.forEach(abort);
    });
  }

  async transact(
    known: Metadata | null,
    prepareWrite: (update: StoreUpdate) => StoreWrite | null,
  ): Promise<void> {
    const runIn = async (database: IDBPDatabase) => {
      await this.pageShown;
      const transaction = database.transaction(OBJECT_STORES, "readwrite");
      await this.run(transaction, async () => {
        await waitToBegin(transaction);
        const write = prepareWrite(await readUpdate(transaction, known));
        if (write) await applyWrite(transaction, write);
      });
    };
    // A new move is already safe in the journal, so the browser may paint it first.
    await nextTask();
    const database = await this.connect();
    try {
      await runIn(database);
    } catch (error) {
      // Browsers close the connection when site data is cleared, and Safari does so at any time.
      database.close();
      this.connection = null;
      await new Promise((resolve) => setTimeout(resolve, REOPEN_DELAY_MS));
      await runIn(await this.connect()).catch(() => Promise.reject(error));
    }
  }

  /** Commits all that `work` does in the transaction, or none of it. */
  private async run(transaction: Transaction<IDBTransactionMode>, work: () => Promise<void>) {
    this.running.add(transaction);
    try {
      await Promise.all([work(), transaction.done]);
    } catch (error) {
      abort(transaction);
      throw error;
    } finally {
      this.running.delete(transaction);
    }
  }

  private connect(): Promise<IDBPDatabase> {
    this.connection ??= this.open().catch((error) => {
      this.connection = null;
      // If the version was too high from the start, a reload would only bring the same page again.
      if (error?.name === "VersionError" && this.hasEverOpened) this.isOutdated.value = true;
      throw error;
    });
    return this.connection;
  }

  private open(): Promise<IDBPDatabase> {
    return new Promise((resolve, reject) => {
      const opening = openDB(NAME, DATABASE_VERSION, {
        upgrade: (_database, oldVersion, _newVersion, transaction) => {
          // Converting a long history on a slow phone may take longer than the timeout.
          clearTimeout(timeout);
          this.run(transaction, () => migrate(transaction, oldVersion)).catch(reject);
        },
        // Another tab wants to upgrade the database or, with no new version, to delete it.
        blocking: (_oldVersion, newVersion, event) => {
          (event.target as IDBDatabase).close();
          if (newVersion !== null) this.isOutdated.value = true;
        },
      });
      let hasTimedOut = false;
      const timeout = setTimeout(() => {
        hasTimedOut = true;
        reject(new Error("The database did not open."));
      }, OPEN_TIMEOUT_MS);
      opening
        .then((database) => {
          this.hasEverOpened = true;
          // A request to open cannot be cancelled, and nobody is waiting for this one any more.
          if (hasTimedOut) database.close();
          else resolve(database);
        }, reject)
        .finally(() => clearTimeout(timeout));
    });
  }
}

/**
 * Waits until no other tab's transaction is in the way, and aborts if that takes too long. The
 * count is not needed: IndexedDB answers a first request only once the transaction has begun.
 */
async function waitToBegin(transaction: Transaction): Promise<void> {
  const timeout = setTimeout(abort, BEGIN_TIMEOUT_MS, transaction);
  await transaction
    .objectStore("meta")
    .count()
    .finally(() => clearTimeout(timeout));
}

/** Reads what is newer than `known`, and moves any value that fails its checks to `unreadable`. */
async function readUpdate(transaction: Transaction, known: Metadata | null): Promise<StoreUpdate> {
  let foundUnreadable = false;
  async function setAside(value: unknown, storeName: string, key: IDBValidKey): Promise<void> {
    foundUnreadable = true;
    await transaction.objectStore("unreadable").add(value);
    await transaction.objectStore(storeName).delete(key);
  }

  const storedMeta: unknown = await transaction.objectStore("meta").get(META_KEY);
  const decodedMeta = decodeMeta(storedMeta);
  if (!decodedMeta) await setAside(storedMeta, "meta", META_KEY);
  const meta = decodedMeta ?? EMPTY_METADATA;

  const games = transaction.objectStore("games");
  const isComplete = known?.generation !== meta.generation;
  let values: { id: IDBValidKey }[] = [];
  if (isComplete) values = await games.getAll();
  else if (known.version !== meta.version) {
    values = await games.index("version").getAll(IDBKeyRange.lowerBound(known.version, true));
  }
  const records: GameRecord[] = [];
  for (const value of values) {
    const record = decodeRecord(value);
    if (record) records.push(record);
    else await setAside(value, "games", value.id);
  }
  return { meta, records, isComplete, foundUnreadable };
}

async function applyWrite(transaction: Transaction, write: StoreWrite): Promise<void> {
  const games = transaction.objectStore("games");
  const toClear = write.erase ? OBJECT_STORES : [];
  // Each request is made in an async function, which turns a throw into a rejection. `Promise.all`
  // is then always reached, and handles the rejections of the other requests.
  await Promise.all([
    ...toClear.map(async (name) => transaction.objectStore(name).clear()),
    ...write.records.map(async (record) => games.put(encodeRecord(record))),
    (async () => transaction.objectStore("meta").put(encodeMeta(write.meta), META_KEY))(),
  ]);
}

/** `abort` throws if the transaction has already ended, which is just as good. */
function abort(transaction: { abort(): void }): void {
  ignoringErrors(() => transaction.abort());
}
