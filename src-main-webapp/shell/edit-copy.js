/** Takes the world in play to the editor. */

import { FRAMED } from "./attention.js";
import { fetchFile } from "./files.js";
import { makeLink } from "./link.js";
import { siteUrl } from "./site.js";

const EDITOR = "editor.html";

/**
 * @typedef {"bundled" | "text" | "file"} Kind of source: a path under `editor/source`, the text
 *   itself, or the key of a game file that is kept on this device
 */

/**
 * Rejects if the editor cannot be reached.
 *
 * @param {Kind} kind
 * @param {string} source
 * @param {string} title
 * @param {boolean} ownPage whether the game is the whole page, which the editor may then replace
 */
export async function editCopy(kind, source, title, ownPage) {
  const address = await addressOf(kind, source, title);
  if (ownPage && !FRAMED) location.assign(address);
  else if (!window.open(address)) throw new Error("The browser opened no window");
}

/** @type {(kind: Kind, source: string, title: string) => Promise<string>} */
async function addressOf(kind, source, title) {
  if (kind === "text") return makeLink(source, EDITOR);
  if (kind === "file") return `${siteUrl(EDITOR)}#${new URLSearchParams({ file: source, title })}`;
  const { bytes, problem } = await fetchFile(siteUrl(`editor/source/${source}`), null);
  if (problem) throw new Error(problem);
  return makeLink(bytes.slice(), EDITOR);
}
