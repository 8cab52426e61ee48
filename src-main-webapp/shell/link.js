/**
 * Links that hold a whole world: `#world=1.DATA`, where 1 is the format's version and DATA is the
 * text in UTF-8, zlib-deflated, in base64url with no padding. `flatshade.cli.io.WorldLink` is the
 * jar's side of the same format.
 */

import { readAtMost, refusal, upload } from "./files.js";
import { siteUrl } from "./site.js";
import { remembered } from "./remembered.js";
import { say } from "./words.js";

/** @typedef {import("./files.js").Upload} Upload */

const VERSION = "1";
const NAME = "link";

/** The most for any world text. */
const MOST_MEGABYTES = 8;

/** A piece inflates all at once, to as much as a thousand times its size. */
const PIECE_BYTES = 1024;

/**
 * @param {string | Int8Array<ArrayBuffer> | Uint8Array<ArrayBuffer>} text
 * @param {string} page of this site, which is to open it
 */
export async function makeLink(text, page = "index.html") {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${siteUrl(page)}#world=${VERSION}.${data}`;
}

/**
 * Never rejects. It passes over the line breaks that mail puts into a link, and any punctuation
 * that a sentence has left on its end.
 *
 * @param {string} link an address, or its fragment alone
 * @returns {Promise<Upload>}
 */
export async function readLink(link) {
  const unbroken = link.replace(/\s|%20|%0[AD]/gi, "");
  const [, version, data] = /[#&]world=(\d+)\.([\w-]*)/.exec(unbroken) ?? [];
  if (version && version !== VERSION) return refusal(NAME, say("link.newer"));
  if (!globalThis.DecompressionStream) return refusal(NAME, say("failure.old-browser"));
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = await inflate(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
    return bytes ? upload(NAME, bytes) : refusal(NAME, say("link.too-large", MOST_MEGABYTES));
  } catch {
    return refusal(NAME, say("link.cut"));
  }
}

/**
 * What the editor's address gives it: a link's text, or a game file that is kept on this device.
 *
 * @param {string} fragment
 * @returns {Promise<Upload | undefined>}
 */
export async function worldInAddress(fragment) {
  const values = new URLSearchParams(fragment.slice(1));
  if (values.has("world")) return readLink(fragment);
  if (!values.has("file")) return undefined;
  const file = (await remembered()).find(({ key }) => key === values.get("file"));
  return file ? upload(file.name, file.bytes) : refusal(NAME, say("link.file-gone"));
}

/**
 * @param {Uint8Array<ArrayBuffer>} deflated
 * @returns {Promise<Int8Array | undefined>} nothing, as soon as there is too much
 */
function inflate(deflated) {
  let fed = 0;
  const pieces = new ReadableStream({
    pull: (stream) =>
      fed < deflated.length
        ? stream.enqueue(deflated.subarray(fed, (fed += PIECE_BYTES)))
        : stream.close(),
  });
  return readAtMost(pieces.pipeThrough(new DecompressionStream("deflate")), MOST_MEGABYTES << 20);
}
