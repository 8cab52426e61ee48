/** Works plain links and buttons by gamepad, where there is no game running to do it. */

import { gamepads, pollGamepads } from "./pads.js";

/** @typedef {"confirm" | "previous" | "next"} Intent */

const POLL_MILLIS = 40;
const PUSHED = 0.6;

/** @type {(act: (intent: Intent) => void, signal?: AbortSignal) => void} */
export function followGamepad(act, signal) {
  let last = padIntent();
  const read = () => {
    const intent = padIntent();
    if (intent && intent !== last) act(intent);
    last = intent;
  };
  pollGamepads(read, POLL_MILLIS, signal);
}

/** @type {(intent: Intent, scope: HTMLElement) => void} */
export function obey(intent, scope) {
  const all = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll("a, button")]);
  const stops = all.filter((stop) => stop.getClientRects().length > 0);
  const at = stops.findIndex((stop) => stop.matches(":focus"));
  if (at < 0) (stops.find((stop) => stop.matches(".play")) ?? stops[0]).focus();
  else if (intent === "confirm") stops[at].click();
  else stops[(at + (intent === "next" ? 1 : stops.length - 1)) % stops.length].focus();
}

/** @returns {Intent | undefined} */
function padIntent() {
  for (const pad of gamepads()) {
    /** @param {number[]} indices */
    const any = (...indices) => indices.some((index) => pad.buttons[index]?.pressed);
    const [x, y] = pad.axes;
    if (any(0, 9)) return "confirm";
    if (any(12, 14) || Math.min(x, y) < -PUSHED) return "previous";
    if (any(13, 15) || Math.max(x, y) > PUSHED) return "next";
  }
  return undefined;
}
