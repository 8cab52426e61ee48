/** What the page and its workers share: the other side of `flatshade.web.editor.page.Program`. */

import { fetchContent, loadContent, loadGame } from "../shell/loader.js";

/** @typedef {import("../shell/files.js").Upload} Upload */
/** @typedef {(value: any) => void} Handler */

/** A worker is given the page's `runtime` in its own address. */
export const RUNTIME = new URLSearchParams(location.search).get("runtime") ?? "";

export async function loadProgram() {
  const [code, content] = await Promise.all([
    loadGame("editor", RUNTIME),
    loadContent("stackmates"),
  ]);
  return { code, content };
}

export class Program {
  /** @type {Map<string, Handler>} */
  #handlers = new Map();

  constructor(/** @type {Upload[]} */ content, inWorker = false) {
    this.content = content;
    this.inWorker = inWorker;
  }

  /** @type {(name: string, handler: Handler) => void} */
  on(name, handler) {
    this.#handlers.set(name, handler);
  }

  /** @type {(name: string, value?: unknown) => void} */
  signal(name, value = null) {
    const handler = this.#handlers.get(name);
    if (handler) this.call(handler, value);
  }

  /**
   * Every call into Java comes through here, since WebAssembly cannot catch its own traps.
   *
   * @type {(handler: Handler, value?: unknown) => void}
   */
  call(handler, value = this) {
    try {
      handler(value);
    } catch (fault) {
      console.error(fault);
      this.#handlers.get("fault")?.(null);
    }
  }

  /** @type {(work: Promise<unknown>, handler: Handler) => void} */
  answer(work, handler) {
    work.then((value) => this.call(handler, value ?? null));
  }

  /** @type {(path: string, handler: Handler) => void} */
  fetchContent(path, handler) {
    this.answer(fetchContent(path, null), handler);
  }

  /** @param {object} note from a worker to its page */
  post(note) {
    postMessage(note);
  }
}
