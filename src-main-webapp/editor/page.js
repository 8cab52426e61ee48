/**
 * What only JavaScript can do for the editor: the other side of `flatshade.web.editor.page.Page`.
 *
 * Java answers these signals: `frame`; `hide`; `address` (there is a new one); `file`; `state`;
 * `fault`; `view-fault`.
 */

import { acceptDrops, fetchFile, readFile } from "../shell/files.js";
import { makeLink, worldInAddress } from "../shell/link.js";
import { siteUrl } from "../shell/site.js";
import { copyFrom, download } from "../shell/outlets.js";
import { Pane, part } from "./pane.js";
import { Program, RUNTIME } from "./program.js";
import { TestRun } from "./test-run.js";

/** @typedef {import("./program.js").Handler} Handler */

export class Page extends Program {
  testRun = new TestRun(this);
  download = download;

  #picker = /** @type {HTMLInputElement} */ (part("file"));

  /** @param {import("./program.js").Upload[]} content */
  constructor(content) {
    super(content);
    /** @param {File | undefined} file */
    const open = async (file) => file && this.signal("file", await readFile(file));
    this.#picker.onchange = () => open(this.#picker.files?.[0]);
    acceptDrops(document.documentElement, ([file]) => open(file));
    addEventListener("hashchange", () => this.signal("address"));
    addEventListener("pagehide", () => this.signal("hide"));
    document.addEventListener("visibilitychange", () => document.hidden && this.signal("hide"));
    /** @param {number} now */
    const frame = (now) => {
      requestAnimationFrame(frame);
      this.signal("frame", now);
    };
    requestAnimationFrame(frame);
    // For tests, and for the console.
    const editor = {
      state: () => this.#state(),
      text: () => this.#state().text,
      settled: () => this.#state().settled,
    };
    Object.assign(document.body, { editor });
  }

  openPane() {
    return new Pane(() => this.signal("view-fault"));
  }

  /** @type {(owner: import("./text.js").Owner, opened: Handler) => void} null if it cannot load */
  openText(owner, opened) {
    const loading = import("./text.js").then(({ TextBox }) => new TextBox(this, owner));
    this.answer(
      loading.catch((problem) => console.warn(problem)),
      opened,
    );
  }

  /** @param {Handler} heard given each note, or null if the worker fails */
  openWorker(heard) {
    const address = new URL(
      `worker.js?${new URLSearchParams({ runtime: RUNTIME })}`,
      import.meta.url,
    );
    const worker = new Worker(address, { type: "module" });
    worker.onmessage = ({ data }) => this.call(heard, data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.call(heard, null);
    };
    return worker;
  }

  /** @type {(target: EventTarget, type: string, handler: Handler) => void} */
  listen(target, type, handler) {
    target.addEventListener(type, (event) => this.call(handler, event));
  }

  /** @type {(millis: number, handler: Handler) => void} */
  later(millis, handler) {
    setTimeout(() => this.call(handler), millis);
  }

  /** @param {string} name */
  parameter(name) {
    return new URLSearchParams(location.search).get(name) ?? "";
  }

  /** @param {Record<string, string>} parameters */
  setAddress(parameters) {
    const query = new URLSearchParams({ ...parameters, ...(RUNTIME && { runtime: RUNTIME }) });
    try {
      history.replaceState(null, "", `?${query}`);
    } catch {
      // Safari rations these. The draft is in the list all the same.
    }
  }

  /** @param {Handler} handler given the fragment's file, with the title of the game in it, or null */
  readAddress(handler) {
    const title = new URLSearchParams(location.hash.slice(1)).get("title") ?? "";
    this.answer(
      worldInAddress(location.hash).then((file) => file && { ...file, title }),
      handler,
    );
  }

  /** @type {(path: string, handler: Handler) => void} */
  fetchSource(path, handler) {
    this.answer(fetchFile(siteUrl(`editor/source/${path}`), null), handler);
  }

  chooseFile() {
    this.#picker.value = "";
    this.#picker.click();
  }

  /** @type {(text: string, handler: Handler) => void} null if this browser cannot compress */
  makeLink(text, handler) {
    this.answer(
      makeLink(text).catch(() => null),
      handler,
    );
  }

  /** @type {(holder: HTMLElement, copied: Handler, refused: Handler) => void} */
  copy(holder, copied, refused) {
    copyFrom(holder).then((done) => this.call(done ? copied : refused));
  }

  #state() {
    const state = { text: "", settled: false };
    this.signal("state", state);
    return state;
  }
}
