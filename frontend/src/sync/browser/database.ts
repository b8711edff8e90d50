import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { News, Store, Write } from "../core/platform";
import { BLANK_META, type GameRecord, type Meta } from "../core/record";
import { decodeMeta, decodeRecord, encodeMeta, encodeRecord } from "./format";
import { nextTask } from "./tasks";

const NAME = "northlight";
const STORES = ["games", "meta", "unreadable"];
const META_KEY = "meta";
/** Some browsers never answer a request to open a database. */
const OPEN_WAIT_MS = 8000;

type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

/** The store, in IndexedDB. */
export function openDatabase(): Store {
  let opening: Promise<IDBPDatabase> | null = null;
  const connect = (): Promise<IDBPDatabase> => {
    opening ??= open().catch((error) => {
      opening = null;
      throw error;
    });
    return opening;
  };

  return {
    async transact(known, decide) {
      // The journal has a new move already, so its first frame can go first.
      await nextTask();
      const database = await connect();
      try {
        await transact(database, known, decide);
      } catch (error) {
        // Browsers close the connection when site data is cleared, and Safari when it pleases.
        database.close();
        opening = null;
        await transact(await connect(), known, decide).catch(() => Promise.reject(error));
      }
    },
  };
}

async function transact(
  database: IDBPDatabase,
  known: Meta | null,
  decide: (news: News) => Write | null,
): Promise<void> {
  const transaction = database.transaction(STORES, "readwrite");
  const work = async () => {
    const write = decide(await read(transaction, known));
    if (write) await apply(transaction, write);
  };
  await Promise.all([work(), transaction.done]).catch((error) => {
    abort(transaction);
    throw error;
  });
}

function open(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The database did not open.")), OPEN_WAIT_MS);
    openDB(NAME, 1, {
      upgrade(database) {
        database.createObjectStore("games", { keyPath: "id" }).createIndex("version", "version");
        database.createObjectStore("meta");
        database.createObjectStore("unreadable", { autoIncrement: true });
      },
      blocking: (_current, _wanted, event) => (event.target as IDBDatabase).close(),
    }).then(resolve, reject);
  });
}

async function read(transaction: Transaction, known: Meta | null): Promise<News> {
  const games = transaction.objectStore("games");
  const metas = transaction.objectStore("meta");
  const moves: Promise<unknown>[] = [];
  const setAside = (value: unknown, removal: Promise<void>) =>
    moves.push(transaction.objectStore("unreadable").add(value), removal);

  const storedMeta: unknown = await metas.get(META_KEY);
  const readMeta = decodeMeta(storedMeta);
  if (!readMeta) setAside(storedMeta, metas.delete(META_KEY));
  const meta = readMeta ?? BLANK_META;

  const whole = known?.generation !== meta.generation;
  let values: { id: IDBValidKey }[] = [];
  if (whole) values = await games.getAll();
  else if (known.version !== meta.version) {
    values = await games.index("version").getAll(IDBKeyRange.lowerBound(known.version, true));
  }
  const records: GameRecord[] = [];
  for (const value of values) {
    const record = decodeRecord(value);
    if (record) records.push(record);
    else setAside(value, games.delete(value.id));
  }
  await Promise.all(moves);
  return { meta, records, whole, setAside: moves.length > 0 };
}

function apply(transaction: Transaction, { meta, records, erase }: Write): Promise<unknown> {
  const games = transaction.objectStore("games");
  const requests = [
    ...(erase ? STORES.map((name) => () => transaction.objectStore(name).clear()) : []),
    ...records.map((record) => () => games.put(encodeRecord(record))),
    () => transaction.objectStore("meta").put(encodeMeta(meta), META_KEY),
  ];
  // Made inside async functions, so that one that throws leaves none of the others unwatched.
  return Promise.all(requests.map(async (request) => request()));
}

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // The browser got there first.
  }
}
