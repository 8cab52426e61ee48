/** The landing page's list of opened worlds, which `flatshade.web.storage.OpenedWorlds` keeps. */

import { makeLink } from "../shell/link.js";
import { add } from "../shell/parts.js";
import { say } from "../shell/words.js";

const PREFIX = "flatshade:worlds/";

/** The store's seal, and then version 1: when it was opened, its teams, its title and its text. */
const ENTRY = /^1:\w+:1,(\d+),(\d)\n([^\n]*)\n/;

/** @typedef {{key: string, opened: number, teams: number, title: string, text: string}} Opened */

/** @param {HTMLElement} section */
export async function listOpened(section) {
  const list = /** @type {HTMLElement} */ (section.querySelector("ul"));
  for (const world of stored()) {
    const [play, edit] = await Promise.all([
      makeLink(world.text),
      makeLink(world.text, "editor.html"),
    ]);
    const row = add(list, "li", {});
    // Only the fragment, so that the page's own parameters go on applying.
    const link = add(row, "a", { href: new URL(play).hash, textContent: world.title });
    add(link, "small", { textContent: describe(world) });
    add(row, "a", { className: "outlined", href: edit, textContent: say("opened.edit") });
    offerRemoval(row, world);
    section.hidden = false;
  }
}

/** @param {Opened} world */
function describe({ teams, opened }) {
  const id = teams > 1 ? "opened.arena" : teams ? "opened.mission" : "opened.freescape";
  return say(id, new Date(opened).toLocaleDateString());
}

/**
 * The list may hold a world's only copy, so the same button puts it back.
 *
 * @type {(row: HTMLElement, world: Opened) => void}
 */
function offerRemoval(row, { key }) {
  const value = localStorage.getItem(key) ?? "";
  const button = add(row, "button", { className: "outlined", textContent: say("opened.remove") });
  button.onclick = () => {
    const removed = row.classList.toggle("removed");
    button.textContent = say(removed ? "opened.restore" : "opened.remove");
    if (removed) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  };
}

/** @returns {Opened[]} the latest first */
function stored() {
  try {
    return Object.entries(localStorage)
      .flatMap(([key, value]) => {
        const [head, opened, teams, title] = (key.startsWith(PREFIX) && ENTRY.exec(value)) || [];
        return head
          ? { key, opened: +opened, teams: +teams, title, text: value.slice(head.length) }
          : [];
      })
      .sort((one, other) => other.opened - one.opened);
  } catch {
    return [];
  }
}
