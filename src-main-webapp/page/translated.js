/** Puts the landing page, which is written in English, into the player's language. */

import { translate } from "../shell/words.js";

/** @type {(address: string, asked: string | null) => string} the link, keeping its `lang` */
export function inLanguage(address, asked) {
  const url = new URL(address, location.href);
  if (asked) url.searchParams.set("lang", asked);
  return url.href;
}

/** @type {(code: string, asked: string | null) => void} */
export function translatePage(code, asked) {
  document.documentElement.lang = code;
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const whole = text.nodeValue ?? "";
    text.nodeValue = whole.replace(/\S(.*\S)?/s, (words) => translate(words.replace(/\s+/g, " ")));
  }
  for (const labelled of document.querySelectorAll("[aria-label]")) {
    labelled.setAttribute("aria-label", translate(labelled.getAttribute("aria-label") ?? ""));
  }
  for (const link of document.links) {
    if (asked && link.search) link.href = inLanguage(link.href, asked);
  }
}
