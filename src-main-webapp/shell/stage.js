/**
 * One run of a game inside one element: the other side of `flatshade.web.dom.Stage`.
 *
 * Java answers these signals: `frame`; `poll` (read the gamepads); `settle` (after any other call);
 * `gesture`; `blur`; `hide`; `wake` (frames start again); `pause`; `resume`; `state`; `file`; `close`.
 */

import { acceptDrops, fetchFile, readFile, recall, remember } from "./files.js";
import { GAMES } from "./loader.js";
import { add, addFont, addIcons, addStylesheet, showFailure } from "./parts.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("./files.js").Upload} Upload */
/** @typedef {(value: any) => void} Handler */

/** Gamepads send no events, so they are read this often, however slow the frames are. */
const POLL_MILLIS = 12;

export class Stage {
  now = 0;
  chosen = false;
  started = false;
  /** @type {"js" | "wasm" | null} */
  runtime = null;
  onRetry = () => {};
  onReady = () => {};
  /** @type {((message: string) => void) | undefined} takes the place of the failure screen */
  onFailure;

  #element;
  #shadow;
  #picker;
  #viewport;
  #sheets;
  #life = new AbortController();
  /** @type {Map<string, Handler>} */
  #handlers = new Map();
  /** @type {Map<string, string>} */
  #keyboardLayout = new Map();
  #depth = 0;
  #startPaused = false;
  #frameRequest = 0;
  #pollTimer = 0;

  /**
   * @param {import("../flatshade.js").FlatshadeGame} element
   * @param {ShadowRoot} shadow
   * @param {string} game
   * @param {string[]} parameters
   * @param {Upload | null} firstFile
   */
  constructor(element, shadow, game, parameters, firstFile) {
    this.#element = element;
    this.#shadow = shadow;
    this.game = game;
    this.parameters = [...parameters, "game", game];
    this.firstFile = firstFile;
    this.box = add(shadow, "div", {});
    this.#picker = add(this.box, "input", { type: "file", hidden: true });
    this.root = add(this.box, "div", {
      className: "stage loading",
      tabIndex: 0,
      role: "application",
    });
    this.root.ariaLabel = element.title || "Flatshade game. Escape opens the menu.";
    this.canvas = add(this.root, "canvas", {});
    acceptDrops(this.root, (file) => element.open(file));
    this.#watchFocus();
    this.#viewport = new Viewport(this.root);
    this.#sheets = Promise.all(
      ["shell", "menus", "touch"].map((name) => addStylesheet(this.box, `shell/${name}.css`)),
    );
    const near = this.#sheets.then(() =>
      this.#viewport.watch(this.#life.signal, () => this.#schedule()),
    );
    /** Settled when it is time to fetch the game. One that is the whole page need not wait. */
    this.wanted = this.canLeave() ? Promise.resolve() : near;
  }

  get width() {
    return this.#viewport.width;
  }

  get height() {
    return this.#viewport.height;
  }

  get pixelRatio() {
    return devicePixelRatio;
  }

  get focused() {
    return this.#shadow.activeElement !== null;
  }

  async dress() {
    const { game } = this;
    addFont();
    // @ts-expect-error: only Chromium tells the keyboard's layout.
    navigator.keyboard?.getLayoutMap().then(
      (/** @type {Map<string, string>} */ layout) => (this.#keyboardLayout = layout),
      () => {},
    );
    await Promise.all([
      this.#sheets,
      addStylesheet(this.box, `games/${game}.css`),
      GAMES[game].icons && addIcons(this.box, `games/${game}.svg`),
    ]);
  }

  /** @param {import("./loader.js").GameCode} code */
  start(code) {
    if (this.#life.signal.aborted) return;
    this.runtime = code.runtime;
    this.started = true;
    this.#viewport.measure();
    this.#call(code.start, this);
    this.listen(document, "visibilitychange", () => this.signal(document.hidden ? "hide" : "wake"));
    if (this.#startPaused) this.signal("pause");
    if (this.focused) this.#gesture();
    // The first picture is ready for the browser's next frame, rather than begun in it.
    this.signal("frame");
    this.#schedule();
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#startPaused = paused;
    this.signal(paused ? "pause" : "resume");
  }

  close() {
    const release = this.#handlers.get("close");
    this.started = false;
    this.#life.abort();
    this.#handlers.clear();
    this.#schedule();
    if (this.#shadow.pointerLockElement) document.exitPointerLock();
    release?.(null);
  }

  remove() {
    this.close();
    this.box.remove();
  }

  /** @param {string} message */
  fail(message) {
    if (this.#life.signal.aborted) return;
    if (this.onFailure) return this.onFailure(message);
    const focused = this.focused;
    this.close();
    this.root.className = "stage in-menu";
    showFailure(this.root, message, {
      "Try again": this.onRetry,
      "Choose a file": () => this.chooseFile(null),
      ...(this.canLeave() && { "All games": () => this.emit("leave", "") }),
    });
    if (focused) this.root.querySelector("button")?.focus({ preventScroll: true });
    this.emit("error", message);
  }

  /**
   * Listeners run once Java has returned, so that they can call back into it.
   *
   * @param {string} type
   * @param {string} message
   */
  emit(type, message) {
    if (type === "ready") this.root.classList.remove("loading");

    queueMicrotask(() => {
      if (type === "ready") this.onReady();
      const detail = type === "error" ? { message } : this.#element.state();
      this.#element.dispatchEvent(new CustomEvent(type, { detail }));
    });
  }

  /** @type {(name: string, handler: Handler) => void} */
  on(name, handler) {
    this.#handlers.set(name, handler);
  }

  /** @type {(name: string, value?: object) => void} */
  signal(name, value) {
    this.#call(this.#handlers.get(name), value ?? null);
  }

  /** @type {(target: EventTarget, type: string, handler: Handler) => void} */
  listen(target, type, handler) {
    const options = { signal: this.#life.signal, passive: false };
    target.addEventListener(type, (event) => this.#call(handler, event), options);
  }

  /** @type {(url: string, handler: Handler) => void} */
  fetch(url, handler) {
    fetchFile(url, this.#life.signal).then((file) => this.#call(handler, file));
  }

  /** @type {(name: string, bytes: Int8Array, handler: Handler) => void} */
  remember(name, bytes, handler) {
    remember(name, bytes).then((result) => this.#call(handler, result));
  }

  /** @param {Handler} handler */
  recall(handler) {
    recall().then((file) => this.#call(handler, file));
  }

  /** @param {Handler | null} handler */
  chooseFile(handler) {
    this.#picker.value = "";
    this.#picker.onchange = async () => {
      const file = this.#picker.files?.[0];
      this.#picker.onchange = null;
      if (file && handler) this.#call(handler, await readFile(file));
      else if (file) this.#element.open(file);
    };
    this.#picker.click();
  }

  /** @type {(name: string, text: string) => void} */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    add(new DocumentFragment(), "a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {string} code */
  printedOn(code) {
    return this.#keyboardLayout.get(code)?.toUpperCase() ?? "";
  }

  toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : this.#element.requestFullscreen();
    change.catch(() => {});
  }

  canLeave() {
    return this.#element.hasAttribute("standalone");
  }

  /** @type {(handler: Handler | undefined, value: unknown) => void} */
  #call(handler, value) {
    if (!handler || this.#life.signal.aborted) return;
    this.#depth++;
    try {
      handler(value);
      // Moving the focus calls back into Java, perhaps while a menu is still half built.
      if (this.#depth === 1) this.#handlers.get("settle")?.(null);
    } catch (fault) {
      console.error(fault);
      this.fail("Flatshade hit an unexpected fault and stopped. Your saves are as they were.");
    } finally {
      this.#depth--;
    }
  }

  /** @param {number} now */
  #frame = (now) => {
    this.#frameRequest = requestAnimationFrame(this.#frame);
    this.now = now;
    this.signal("frame");
  };

  /** Runs frames only while there is a game, and it is in or near the viewport. */
  #schedule() {
    cancelAnimationFrame(this.#frameRequest);
    clearInterval(this.#pollTimer);
    if (!this.started || !this.#viewport.near) return;
    this.signal("wake");
    this.#frameRequest = requestAnimationFrame(this.#frame);
    this.#pollTimer = setInterval(() => this.chosen && this.signal("poll"), POLL_MILLIS);
  }

  /** Browsers allow sound only after the visitor has used the page. */
  #gesture() {
    if (navigator.userActivation?.hasBeenActive) this.signal("gesture");
  }

  #watchFocus() {
    const options = { signal: this.#life.signal };
    /** @param {boolean} chosen */
    const choose = (chosen) => {
      this.chosen = chosen;
      this.root.classList.toggle("chosen", chosen);
      if (!chosen) this.signal("blur");
    };
    const take = () => this.focused || this.root.focus({ preventScroll: true });
    this.root.addEventListener("pointerdown", take, options);
    this.root.addEventListener("focusin", () => choose(true), options);
    this.root.addEventListener(
      "focusout",
      ({ relatedTarget }) => {
        if (!(relatedTarget instanceof Node && this.root.contains(relatedTarget))) choose(false);
      },
      options,
    );
    addEventListener("blur", () => this.signal("blur"), options);
    if (this.canLeave()) addEventListener("focus", take, options);
  }
}
