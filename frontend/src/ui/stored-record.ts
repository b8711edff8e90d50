import { type ReadonlySignal, signal } from "@preact/signals";

const VERSION = 1;

export interface StoredRecord<T> extends ReadonlySignal<T> {
  update(change: Partial<T>): void;
}

/**
 * A small flat record in localStorage, shared by all tabs. A stored field of the wrong type, or not
 * among its `choices`, reads as its default. Without storage the record lasts as long as the page.
 */
export function storedRecord<T extends object>(
  key: string,
  defaults: T,
  choices: { [K in keyof T]?: readonly T[K][] } = {},
): StoredRecord<T> {
  const readStoredFields = (): Partial<T> => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
    } catch {
      return {};
    }
  };
  const read = (): T => {
    const found = readStoredFields();
    const record = { ...defaults };
    for (const field of Object.keys(defaults) as (keyof T)[]) {
      const value = found[field] as T[keyof T];
      const allowed = choices[field]?.includes(value) ?? typeof value === typeof defaults[field];
      if (allowed) record[field] = value;
    }
    return record;
  };

  const current = signal(read());
  addEventListener("storage", (event) => {
    // An event with no key means that any record may have changed.
    if (event.key === key || event.key === null) current.value = read();
  });
  const update = (change: Partial<T>): void => {
    current.value = { ...current.peek(), ...change };
    try {
      localStorage.setItem(
        key,
        JSON.stringify({ version: VERSION, ...readStoredFields(), ...change }),
      );
    } catch {
      // The page warns of blocked storage elsewhere, and a lost preference is not worth a second
      // warning.
    }
  };
  return Object.assign(current, { update });
}
