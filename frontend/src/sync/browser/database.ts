import type { GameStore, StoreUpdate, StoreWrite } from "../core/platform";
import { EMPTY_METADATA, type GameRecord, type Metadata } from "../core/record";
import { decodeMeta, decodeRecord, encodeMeta, encodeRecord } from "./format";
import { nextTask } from "./tasks";

const NAME = "northlight";
const STORES = ["games", "meta", "unreadable"];
const META_KEY = "meta";
/** Some browsers never answer a request to open a database. */
const OPEN_WAIT_MS = 8000;
/** A frozen tab can hold the database for ever, so a transaction waits only this long to begin. */
const TURN_WAIT_MS = 4000;

const answerTo = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The store, in IndexedDB. */
export function openDatabase(page: EventTarget): GameStore {
  let opening: Promise<IDBDatabase> | null = null;
  const connect = (): Promise<IDBDatabase> => {
    opening ??= open().catch((error) => {
      opening = null;
      throw error;
    });
    return opening;
  };

  // WebKit freezes a page that it keeps for Back with its transactions open, which locks out the
  // next page. So they are given up, and tried again if this one returns.
  const running = new Set<IDBTransaction>();
  let shown: Promise<unknown> | undefined;
  page.addEventListener("pagehide", (event) => {
    if (!(event as PageTransitionEvent).persisted) return;
    shown = new Promise((resolve) => page.addEventListener("pageshow", resolve, { once: true }));
    running.forEach(abort);
  });

  return {
    async transact(known, decide) {
      const tryIn = async (database: IDBDatabase) => {
        await shown;
        const transaction = database.transaction(STORES, "readwrite");
        running.add(transaction);
        await transact(transaction, known, decide).finally(() => running.delete(transaction));
      };
      // The journal has a new move already, so its first frame can go first.
      await nextTask();
      const database = await connect();
      try {
        await tryIn(database);
      } catch (error) {
        // Browsers close the connection when site data is cleared, and Safari when it pleases.
        database.close();
        opening = null;
        await tryIn(await connect()).catch(() => Promise.reject(error));
      }
    },
  };
}

async function transact(
  transaction: IDBTransaction,
  known: Metadata | null,
  decide: (news: StoreUpdate) => StoreWrite | null,
): Promise<void> {
  const waiting = setTimeout(abort, TURN_WAIT_MS, transaction);
  transaction.objectStore("meta").count().onsuccess = () => clearTimeout(waiting);
  const work = async () => {
    const write = decide(await read(transaction, known));
    if (write) await apply(transaction, write);
  };
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  await Promise.all([work(), done]).catch((error) => {
    abort(transaction);
    throw error;
  });
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The database did not open.")), OPEN_WAIT_MS);
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      const database = request.result;
      database.createObjectStore("games", { keyPath: "id" }).createIndex("version", "version");
      database.createObjectStore("meta");
      database.createObjectStore("unreadable", { autoIncrement: true });
    };
    answerTo(request).then((database) => {
      database.onversionchange = () => database.close();
      resolve(database);
    }, reject);
  });
}

async function read(transaction: IDBTransaction, known: Metadata | null): Promise<StoreUpdate> {
  const games = transaction.objectStore("games");
  const metas = transaction.objectStore("meta");
  const moves: Promise<unknown>[] = [];
  const setAside = (value: unknown, removal: IDBRequest) =>
    moves.push(answerTo(transaction.objectStore("unreadable").add(value)), answerTo(removal));

  const storedMeta: unknown = await answerTo(metas.get(META_KEY));
  const readMeta = decodeMeta(storedMeta);
  if (!readMeta) setAside(storedMeta, metas.delete(META_KEY));
  const meta = readMeta ?? EMPTY_METADATA;

  const whole = known?.generation !== meta.generation;
  if (whole || known.version !== meta.version) await takeBack(transaction);
  let values: { id: IDBValidKey }[] = [];
  if (whole) values = await answerTo(games.getAll());
  else if (known.version !== meta.version) {
    const newer = IDBKeyRange.lowerBound(known.version, true);
    values = await answerTo(games.index("version").getAll(newer));
  }
  const records: GameRecord[] = [];
  for (const value of values) {
    const record = decodeRecord(value);
    if (record) records.push(record);
    else setAside(value, games.delete(value.id));
  }
  await Promise.all(moves);
  return { meta, records, isComplete: whole, foundUnreadable: moves.length > 0 };
}

/** A tab of an earlier release sets aside the games of variants that it does not know. */
async function takeBack(transaction: IDBTransaction): Promise<void> {
  const games = transaction.objectStore("games");
  const aside = transaction.objectStore("unreadable");
  for (const key of await answerTo(aside.getAllKeys())) {
    const value: unknown = await answerTo(aside.get(key));
    const record = decodeRecord(value);
    if (!record) continue;
    const held: unknown = await answerTo(games.get(record.id));
    const latest = decodeRecord(held);
    // What holds its place cannot be read, and is about to be set aside itself.
    if (held && !latest) continue;
    if (!latest || latest.version < record.version) await answerTo(games.put(value));
    await answerTo(aside.delete(key));
  }
}

function apply(
  transaction: IDBTransaction,
  { meta, records, erase }: StoreWrite,
): Promise<unknown> {
  const games = transaction.objectStore("games");
  const requests: (() => IDBRequest)[] = [
    ...(erase ? STORES.map((name) => () => transaction.objectStore(name).clear()) : []),
    ...records.map((record) => () => games.put(encodeRecord(record))),
    () => transaction.objectStore("meta").put(encodeMeta(meta), META_KEY),
  ];
  // Made inside async functions, so that one that throws leaves none of the others unwatched.
  return Promise.all(requests.map(async (request) => answerTo(request())));
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // The browser got there first.
  }
}
