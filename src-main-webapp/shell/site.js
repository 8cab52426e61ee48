/** Where the site's files are. The npm package has its own copy, which names each for a bundler. */

/** Whether this is a page that the jar has packed, whose import map holds each file as data. */
const PACKED = import.meta.url.startsWith("data:");

/** Whether the landing page and the editor are there to link to. */
export const HAS_PAGES = !PACKED;
export const HAS_NETWORK = !PACKED;

/** @param {string} path from the site's root */
export const siteUrl = (path) =>
  PACKED ? import.meta.resolve(`flatshade/${path}`) : new URL(`../${path}`, import.meta.url).href;
