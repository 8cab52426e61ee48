/** A two-way line for whole messages: the other side of `flatshade.web.online.link.Wire`. */

/** @typedef {import("../shell/stage.js").Stage} Stage */
/** @typedef {(value: any) => void} Handler */

export class Wire {
  #stage;
  /** @type {"opening" | "open" | "closed"} */
  #state = "opening";
  /** @type {{opened: Handler, received: Handler, closed: Handler} | undefined} */
  #listener;
  /** @type {(WebSocket | RTCDataChannel)[]} the reliable line, and then any that is not */
  #lines = [];

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.life.addEventListener("abort", this.#abandon);
  }

  /** Whether it has a second line, on which messages may be lost or overtake each other. */
  get lossy() {
    return this.#lines.length > 1;
  }

  get open() {
    return this.#state === "open";
  }

  get closed() {
    return this.#state === "closed";
  }

  /** @param {(WebSocket | RTCDataChannel)[]} lines */
  use(...lines) {
    this.#lines = lines;
    for (const line of lines) {
      line.binaryType = "arraybuffer";
      line.onmessage = (/** @type {MessageEvent} */ { data }) => {
        if (this.open && data instanceof ArrayBuffer) this.#tell("received", new Int8Array(data));
      };
    }
    lines[0].onopen = () => this.#become("open");
    lines[0].onclose = () => this.#become("closed");
    return this;
  }

  /** For a line that could not even be tried. */
  fail() {
    this.#state = "closed";
    return this;
  }

  /**
   * A listener that comes late is told how things stand, though never from inside this call.
   *
   * @type {(opened: Handler, received: Handler, closed: Handler) => void}
   */
  listen(opened, received, closed) {
    this.#listener = { opened, received, closed };
    if (this.#state !== "opening")
      queueMicrotask(() => this.#tell(this.open ? "opened" : "closed"));
  }

  /** @type {(bytes: Int8Array<ArrayBuffer>, fast: boolean) => void} */
  send(bytes, fast) {
    const line = this.#lines[fast && this.lossy ? 1 : 0];
    try {
      if (this.open && (line instanceof WebSocket || line.readyState === "open")) line.send(bytes);
    } catch {
      // The browser's queue is full, so the other side has long stopped reading.
      this.#lines[0].close();
    }
  }

  /** Sends what is queued, and tells the listener nothing more. */
  close() {
    this.#state = "closed";
    this.#listener = undefined;
    this.#stage.life.removeEventListener("abort", this.#abandon);
    for (const line of this.#lines) line.close();
  }

  #abandon = () => this.close();

  /** @param {"open" | "closed"} state */
  #become(state) {
    if (this.#state === "closed" || this.#state === state) return;
    this.#state = state;
    this.#tell(this.open ? "opened" : "closed");
    if (state === "closed") this.close();
  }

  /** @type {(what: "opened" | "received" | "closed", value?: Int8Array) => void} */
  #tell(what, value) {
    if (this.#listener) this.#stage.call(this.#listener[what], value);
  }
}
