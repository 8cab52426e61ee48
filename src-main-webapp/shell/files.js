/** Gets files from the device and the network. Nothing here rejects. */

import { say } from "./words.js";

/** @typedef {{name: string, bytes: Int8Array, problem: string, edit: boolean, linked?: boolean, passing?: boolean}} Upload */

const MOST_MEGABYTES = 32;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
const MOST_FILES = 32;
/** Besides a server's own faults, the answers that may be different next time. */
const BUSY = [408, 429];

/** @type {(name: string, bytes: Int8Array) => Upload} */
export const upload = (name, bytes) => ({ name, bytes, problem: "", edit: false });

/** @type {(name: string, problem: string) => Upload} */
export const refusal = (name, problem) => ({ name, bytes: new Int8Array(), problem, edit: false });

/** @param {string} name */
const tooLarge = (name) => refusal(name, say("file.too-large", name, MOST_MEGABYTES));

/** @param {File} file */
export async function readFile(file) {
  if (file.size > MOST_BYTES) return tooLarge(file.name);
  try {
    return upload(file.name, new Int8Array(await file.arrayBuffer()));
  } catch {
    return refusal(file.name, say("file.unreadable", file.name));
  }
}

/** @type {(files: File[]) => Promise<Upload[]>} */
export async function readFiles(files) {
  const read = await Promise.all(files.slice(0, MOST_FILES).map(readFile));
  const next = files[MOST_FILES];
  return next ? [...read, refusal(next.name, say("file.too-many", MOST_FILES))] : read;
}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} most
 * @returns {Promise<Int8Array | undefined>} nothing, as soon as there are more bytes than that
 */
export async function readAtMost(stream, most) {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value); size += chunk.length) {
    if (size + chunk.length > most) return reader.cancel().then(() => undefined);
    chunks.push({ chunk, at: size });
  }
  const bytes = new Int8Array(size);
  for (const { chunk, at } of chunks) bytes.set(chunk, at);
  return bytes;
}

/** @param {string} address which is a link if it holds a whole world */
export const isLink = (address) => /#(.*&)?world=/.test(address);

/**
 * @param {string} url relative to the page, or a link
 * @param {AbortSignal | null} signal
 * @returns {Promise<Upload>}
 */
export async function fetchFile(url, signal) {
  if (isLink(url)) {
    return import("./link.js").then(
      ({ readLink }) => readLink(url),
      () => ({ ...refusal("", say("failure.download")), passing: true }),
    );
  }
  const name = url.split(/[?#]/)[0].split("/").pop() || url;
  try {
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) {
      const passing = response.status >= 500 || BUSY.includes(response.status);
      return { ...refusal(name, say("file.refused", url, response.status)), passing };
    }
    const bytes = await readAtMost(response.body, MOST_BYTES);
    return bytes ? upload(name, bytes) : tooLarge(name);
  } catch {
    return { ...refusal(name, say("file.unreachable", url)), passing: true };
  }
}

/**
 * The game that files are for, if any. Only world text with the line `rules stackmates` is an
 * arena, and exported saves belong to both games. Dropping NULs reads UTF-16 too.
 *
 * @param {Upload[]} files
 */
export function gameFor(files) {
  const texts = files
    .filter(({ problem }) => !problem)
    .map(({ bytes }) => new TextDecoder().decode(bytes.subarray(0, 1 << 20)).replaceAll("\0", ""))
    .filter((text) => !text.startsWith("flatshade-backup "));
  if (texts.length === 0) return undefined;
  const arena = texts.some((text) => /(^|;)[ \t\uFFFD]*rules[ \t,]+["“]?stackmates\b/im.test(text));
  return arena ? "stackmates" : "freescape";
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
 * Makes an element take dropped files.
 *
 * @param {HTMLElement} target
 * @param {(files: File[]) => void} open
 */
export function acceptDrops(target, open) {
  target.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    target.classList.remove("dropping");
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    open(files);
  });
}
