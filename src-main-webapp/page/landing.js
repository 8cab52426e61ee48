/** The landing page's buttons, for mouse, keyboard and gamepad. */

import { recall } from "../shell/files.js";
import { addFont } from "../shell/parts.js";

const POLL_MILLIS = 40;
const PUSHED = 0.6;

/** @type {(landing: HTMLElement, picker: HTMLInputElement) => void} */
export function wire(landing, picker) {
  const about = /** @type {HTMLDialogElement} */ (document.getElementById("about"));
  const remembered = /** @type {HTMLElement} */ (document.getElementById("remembered"));
  addFont();
  document.getElementById("show-about")?.addEventListener("click", () => about.showModal());
  document.getElementById("choose")?.addEventListener("click", () => picker.click());
  recall().then(({ name, problem }) => {
    remembered.textContent = `Play ${name}`;
    remembered.hidden = Boolean(problem);
  });

  let last = padIntent();
  setInterval(() => {
    const intent = landing.hidden ? "" : padIntent();
    if (intent && intent !== last) obey(intent, about.open ? about : landing);
    last = intent;
  }, POLL_MILLIS);
}

function padIntent() {
  try {
    for (const pad of navigator.getGamepads()) {
      if (!pad) continue;
      /** @param {number[]} indices */
      const any = (...indices) => indices.some((index) => pad.buttons[index]?.pressed);
      const [x, y] = pad.axes;
      if (any(0, 9)) return "confirm";
      if (any(12, 14) || Math.min(x, y) < -PUSHED) return "previous";
      if (any(13, 15) || Math.max(x, y) > PUSHED) return "next";
    }
  } catch {
    // A frame that is not allowed gamepads has none.
  }
  return "";
}

/** @type {(intent: string, scope: HTMLElement) => void} */
function obey(intent, scope) {
  const all = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll("a, button")]);
  const stops = all.filter((stop) => stop.getClientRects().length > 0);
  const at = stops.findIndex((stop) => stop === document.activeElement);
  document.documentElement.classList.add("by-gamepad");
  if (at < 0) (stops.find((stop) => stop.matches(".play")) ?? stops[0]).focus();
  else if (intent === "confirm") stops[at].click();
  else stops[(at + (intent === "next" ? 1 : stops.length - 1)) % stops.length].focus();
}
