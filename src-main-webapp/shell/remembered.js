/** The game files that have been played, kept in the browser's database. Nothing here rejects. */

/** @typedef {{version: number, key: string, name: string, bytes: Int8Array, opened: number}} Kept */

const VERSION = 2;
const MOST_FILES = 12;

/**
 * Keeps a file in place of any with its key, and forgets the one unused for longest if need be.
 *
 * @type {(key: string, name: string, bytes: Int8Array) => Promise<boolean>} whether it was kept
 */
export async function remember(key, name, bytes) {
  const kept = { version: VERSION, key, name, bytes: bytes.slice(), opened: Date.now() };
  const others = (await remembered()).filter((file) => file.key !== key);
  const distinct = others.filter((file) => !isSameFile(file, kept)).slice(0, MOST_FILES - 1);
  return inDatabase("readwrite", (files) => {
    for (const file of others) if (!distinct.includes(file)) files.delete(file.key);
    return files.put(kept, key);
  }).then(
    () => true,
    () => false,
  );
}

/** @returns {Promise<Kept[]>} the latest first */
export async function remembered() {
  /** @type {Kept[]} */
  const records = await inDatabase("readonly", (files) => files.getAll()).catch(() => []);
  return records
    .map(upgrade)
    .filter((file) => file?.version === VERSION && file.bytes instanceof Int8Array)
    .sort((one, other) => other.opened - one.opened);
}

/**
 * Version 1 kept one file, under the key "last".
 *
 * @param {Kept} file
 */
const upgrade = (file) =>
  file?.version === 1 ? { ...file, version: VERSION, key: "last", opened: 0 } : file;

/** @type {(one: Kept, other: Kept) => boolean} */
const isSameFile = (one, other) =>
  one.bytes.length === other.bytes.length &&
  one.bytes.every((byte, at) => byte === other.bytes[at]);

/**
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest} action
 */
async function inDatabase(mode, action) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open("flatshade", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("files", mode);
    const request = action(transaction.objectStore("files"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  }).finally(() => database.close());
}
