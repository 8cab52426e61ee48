/** The landing page's buttons, for mouse, keyboard and gamepad. */

import { followGamepad, obey } from "../shell/menu-pad.js";
import { add, addFont } from "../shell/parts.js";
import { remembered } from "../shell/remembered.js";
import { nearest } from "../shell/spelling.js";
import { say } from "../shell/words.js";
import { listOpened } from "./opened.js";

/** Parameters that mean nothing until the address names a game. */
const NEED_A_GAME = ["mode", "menu", "teams", "team-size", "seed", "area", "entrance", "style"];

/** @type {(landing: HTMLElement, picker: HTMLInputElement) => void} */
export function wire(landing, picker) {
  const about = /** @type {HTMLDialogElement} */ (document.getElementById("about"));
  addFont();
  document.getElementById("show-about")?.addEventListener("click", () => about.showModal());
  document.getElementById("choose")?.addEventListener("click", () => picker.click());
  listRemembered(/** @type {HTMLElement} */ (document.getElementById("remembered")));
  listOpened(/** @type {HTMLElement} */ (document.getElementById("opened")));
  followGamepad((intent) => {
    if (landing.hidden) return;
    document.documentElement.classList.add("by-gamepad");
    obey(intent, about.open ? about : landing);
  });
}

/**
 * Says why an address with parameters has started no game.
 *
 * @type {(landing: HTMLElement, names: string[], starters: string[]) => void}
 */
export function explainUnused(landing, names, starters) {
  const slip = names.find((name) => nearest(name, starters));
  const stray = names.find((name) => NEED_A_GAME.includes(name));
  const textContent = slip
    ? say("parameter.misnamed", slip, nearest(slip, starters) ?? "")
    : stray && say("parameter.no-game", stray);
  if (textContent)
    landing.prepend(add(landing, "p", { className: "problem", role: "alert", textContent }));
}

/** @param {HTMLElement} list */
async function listRemembered(list) {
  for (const { key, name } of await remembered()) {
    const href = `?game=freescape&menu=remembered&file=${encodeURIComponent(key)}`;
    add(list, "a", { className: "outlined", href, textContent: say("landing.play", name) });
    list.hidden = false;
  }
}
