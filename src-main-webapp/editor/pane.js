/** The 3D view's part of the page: the other side of `flatshade.web.editor.seam.Pane`. */

import { add } from "../shell/parts.js";

/** @typedef {(value: any) => void} Handler */

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export class Pane {
  root = part("view");
  tools = part("tools");
  properties = part("properties");
  width = 1;
  height = 1;

  #life = new AbortController();
  #stopped;

  /** @param {() => void} stopped called after a fault */
  constructor(stopped) {
    this.#stopped = stopped;
    this.#clear();
    this.canvas = add(this.root, "canvas", {});
    const measure = () => {
      this.width = this.root.clientWidth || this.width;
      this.height = this.root.clientHeight || this.height;
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(this.root);
    this.#life.signal.onabort = () => sizes.disconnect();
    measure();
  }

  get pixelRatio() {
    return devicePixelRatio;
  }

  /** @type {(target: EventTarget, type: string, handler: Handler) => void} */
  listen(target, type, handler) {
    const options = { signal: this.#life.signal, passive: false };
    target.addEventListener(type, (event) => this.guard(handler, event), options);
  }

  /** @type {(handler: Handler, value?: unknown) => void} */
  guard(handler, value = null) {
    if (this.#life.signal.aborted) return;
    try {
      handler(value);
    } catch (fault) {
      console.error(fault);
      this.close();
      queueMicrotask(this.#stopped);
    }
  }

  close() {
    this.#life.abort();
    this.#clear();
  }

  #clear() {
    for (const box of [this.root, this.tools, this.properties]) box.replaceChildren();
  }
}
