/** The screen that says why a game cannot go on, and what can be done about it. */

import { followGamepad, obey } from "./menu-pad.js";
import { add } from "./parts.js";
import { say } from "./words.js";

/** @typedef {Partial<Record<"update" | "retry" | "choose" | "leave", () => void>>} Actions */

/** @type {Record<string, import("./menu-pad.js").Intent | undefined>} */
const KEYS = { ArrowUp: "previous", ArrowDown: "next" };

/**
 * @param {HTMLElement} root
 * @param {string} message
 * @param {Actions} actions
 * @param {AbortSignal} signal ends the watch on the gamepads
 */
export function showFailure(root, message, actions, signal) {
  root.replaceChildren();
  const screen = add(root, "div", { className: "screen failure" });
  const panel = add(screen, "div", { className: "panel" });
  add(panel, "h2", { textContent: say("failure.title") });
  add(panel, "p", { role: "alert", textContent: message });
  for (const name of /** @type {const} */ (["update", "retry", "choose", "leave"])) {
    const onclick = actions[name];
    const textContent = say(`failure.${name}`);
    if (onclick) add(panel, "button", { className: "button", textContent, onclick });
  }
  root.onkeydown = (event) => {
    const intent = KEYS[event.code];
    if (!intent) return;
    event.preventDefault();
    obey(intent, panel);
  };
  followGamepad((intent) => root.matches(":focus-within") && obey(intent, panel), signal);
}
