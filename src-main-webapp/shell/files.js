/** Gets files from the device, the network and the browser's database. Nothing here rejects. */

/** @typedef {{name: string, bytes: Int8Array, problem: string, edit: boolean}} Upload */

const MOST_MEGABYTES = 32;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
const REMEMBERED_VERSION = 1;

/** @type {(name: string, bytes: Int8Array) => Upload} */
const upload = (name, bytes) => ({ name, bytes, problem: "", edit: false });

/** @type {(name: string, problem: string) => Upload} */
export const refusal = (name, problem) => ({ name, bytes: new Int8Array(), problem, edit: false });

/** @param {string} name */
const tooLarge = (name) =>
  refusal(name, `${name} is larger than ${MOST_MEGABYTES} MB, and no game or world is that big.`);

/** @param {File} file */
export async function readFile(file) {
  if (file.size > MOST_BYTES) return tooLarge(file.name);
  try {
    return upload(file.name, new Int8Array(await file.arrayBuffer()));
  } catch {
    return refusal(
      file.name,
      `${file.name} could not be read. If it is a folder, open a file in it.`,
    );
  }
}

/**
 * @param {string} url relative to the page
 * @param {AbortSignal | null} signal
 */
export async function fetchFile(url, signal) {
  const name = url.split(/[?#]/)[0].split("/").pop() || url;
  try {
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) {
      return refusal(name, `${url} could not be fetched: the server answered ${response.status}.`);
    }
    const reader = response.body.getReader();
    const chunks = [];
    let size = 0;
    for (let chunk; (chunk = (await reader.read()).value); size += chunk.length) {
      if (size + chunk.length > MOST_BYTES) return reader.cancel().then(() => tooLarge(name));
      chunks.push({ chunk, at: size });
    }
    const bytes = new Int8Array(size);
    for (const { chunk, at } of chunks) bytes.set(chunk, at);
    return upload(name, bytes);
  } catch {
    const hint = "A file on another site needs that site's permission (CORS).";
    return refusal(name, `${url} could not be fetched. Check the address and connection. ${hint}`);
  }
}

/**
 * Only world text with the line `rules stackmates` is an arena. Dropping NULs reads UTF-16 too.
 *
 * @param {Int8Array} bytes
 */
export function gameFor(bytes) {
  const text = new TextDecoder().decode(bytes.subarray(0, 1 << 20)).replaceAll("\0", "");
  return /^[ \t\uFFFD]*rules[ \t]+"?stackmates\b/im.test(text) ? "stackmates" : "freescape";
}

/**
 * The game that a recording's `rules` line names, if it can be fetched.
 *
 * @param {string | null} url
 */
export async function gameOfReplay(url) {
  if (!url) return undefined;
  const { bytes } = await fetchFile(url, null);
  return /^rules (stackmates|freescape)\//m.exec(new TextDecoder().decode(bytes))?.[1];
}

/**
 * @param {string} name
 * @param {Int8Array} bytes
 */
export function remember(name, bytes) {
  const record = { version: REMEMBERED_VERSION, name, bytes: bytes.slice() };
  return inDatabase("readwrite", (files) => files.put(record, "last")).then(
    () => upload(name, bytes),
    () => refusal(name, "The browser's storage is full or blocked."),
  );
}

export async function recall() {
  const record = await inDatabase("readonly", (files) => files.get("last")).catch(() => null);
  return record?.version === REMEMBERED_VERSION && record.bytes instanceof Int8Array
    ? upload(String(record.name), record.bytes)
    : refusal("", "No file is remembered.");
}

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

/**
 * Makes an element take dropped files.
 *
 * @param {HTMLElement} target
 * @param {(file: File) => void} open
 */
export function acceptDrops(target, open) {
  target.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    target.classList.remove("dropping");
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    open(file);
  });
}
