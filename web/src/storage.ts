// The records in the browser's IndexedDB, which all tabs share.
import { createStore, entries, getMany, promisifyRequest } from "idb-keyval";

export type Entry = [key: string, value: unknown];

const store = createStore("digitpuzzle", "records");
const otherTabs = new BroadcastChannel("digitpuzzle");
/** What is on its way, or has failed and goes again with the next. */
const unsaved = new Map<string, unknown>();

export function loadAll(): Promise<Entry[]> {
  return entries<string>(store).catch(() => []);
}

/** Returns whether all that was ever given to it is now stored. */
export async function save(changes: Entry[]): Promise<boolean> {
  for (const [key, value] of changes) unsaved.set(key, value);
  const written = [...unsaved];
  try {
    await store("readwrite", (records) => {
      for (const [key, value] of written) records.put(value, key);
      records.transaction.commit(); // at once, in case the page is about to be left
      return promisifyRequest(records.transaction);
    });
  } catch {
    return false;
  }
  for (const [key, value] of written) if (unsaved.get(key) === value) unsaved.delete(key);
  otherTabs.postMessage(written.map(([key]) => key));
  return true;
}

export function watchOtherTabs(take: (changes: Entry[]) => void): void {
  const takeSaved = (changes: Entry[]) => take(changes.filter(([key]) => !unsaved.has(key)));
  otherTabs.onmessage = async ({ data: keys }: MessageEvent<string[]>) => {
    const values = await getMany<unknown>(keys, store);
    takeSaved(keys.map((key, index) => [key, values[index]]));
  };
  // A tab that the browser has put to sleep gets no messages.
  addEventListener("focus", () => void loadAll().then(takeSaved));
}
