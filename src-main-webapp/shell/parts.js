/** What the games and the editor both do to a page. */

import { siteUrl } from "./site.js";

const FONT = "Flatshade Display";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
export function add(parent, tag, properties) {
  const child = parent.appendChild(document.createElement(tag));
  Object.assign(child, properties);
  return child;
}

/**
 * @param {ParentNode} parent
 * @param {string} path
 * @returns {Promise<boolean>} whether it loaded
 */
export function addStylesheet(parent, path) {
  return new Promise((resolve) => {
    const href = siteUrl(path);
    const settle = { onload: () => resolve(true), onerror: () => resolve(false) };
    // A stylesheet is otherwise read in the host page's encoding.
    add(parent, "link", { charset: "utf-8", rel: "stylesheet", href, ...settle });
  });
}

/**
 * Adds one of our own sheets of SVG symbols, since `<use>` cannot reach one on another origin.
 *
 * @param {ParentNode} parent
 * @param {string} path
 */
export async function addIcons(parent, path) {
  const response = await fetch(siteUrl(path)).catch(() => null);
  if (!response?.ok) return;
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  add(parent, "div", { className: "icon-sheet", ariaHidden: "true" }).append(sheet.documentElement);
}

/** A shadow tree cannot declare a font, so the document is given one under a name of our own. */
export function addFont() {
  let present = false;
  document.fonts.forEach((face) => (present ||= face.family.includes(FONT)));
  if (present) return;
  const source = `url("${siteUrl("fonts/lilita-one.woff2")}")`;
  document.fonts.add(new FontFace(FONT, source, { display: "swap" }));
}
