/** Gamepads send no events of their buttons, so they must be read, but only while there are any. */

export function gamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame that is not allowed gamepads has none.
    return [];
  }
}

/**
 * Calls `read` every so often while a gamepad is connected, and once more after the last has gone.
 *
 * @type {(read: () => void, millis: number, signal?: AbortSignal) => void}
 */
export function pollGamepads(read, millis, signal) {
  let timer = 0;
  const stop = () => {
    clearInterval(timer);
    timer = 0;
  };
  const poll = () => {
    read();
    if (gamepads().length === 0) stop();
    else if (!signal?.aborted) timer ||= setInterval(poll, millis);
  };
  addEventListener("gamepadconnected", poll, { signal });
  signal?.addEventListener("abort", stop);
  poll();
}
