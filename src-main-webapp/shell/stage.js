/**
 * One run of a game inside one element: the other side of `flatshade.web.dom.Stage`.
 *
 * Java answers these signals: `frame`; `poll` (read the gamepads); `settle` (after any other call);
 * `gesture`; `blur`; `hide`; `wake` (frames start again); `pause`; `resume`; `state`; `files`;
 * `parameters`; `close`.
 */

import { Attention } from "./attention.js";
import { showFailure } from "./failure.js";
import { acceptDrops, fetchFile, readFile } from "./files.js";
import { fetchContent, GAMES } from "./loader.js";
import { copyFrom, download } from "./outlets.js";
import { pollGamepads } from "./pads.js";
import { add, addFont, addIcons, addStylesheet } from "./parts.js";
import { remember, remembered } from "./remembered.js";
import { HAS_NETWORK, HAS_PAGES, siteUrl } from "./site.js";
import { Viewport } from "./viewport.js";
import { say } from "./words.js";

/** @typedef {import("./files.js").Upload} Upload */
/** @typedef {(value: any) => void} Handler */

/** Gamepads are read this often, however slow the frames are. */
const POLL_MILLIS = 12;

export class Stage {
  now = 0;
  started = false;
  /** @type {"js" | "wasm" | null} */
  runtime = null;
  /** @type {Upload[]} */
  content = [];
  /** @type {import("../online/network.js").Network | undefined} in the program `online` alone */
  network;
  /** @type {(wanted: boolean) => void} */
  onOnline = () => {};
  onRetry = () => {};
  onLanguage = () => {};
  /** @type {{code: string} | undefined} */
  language;
  onReady = () => {};
  /** @type {((message: string) => void) | undefined} takes the place of the failure screen */
  onFailure;
  download = download;

  #element;
  #shadow;
  #picker;
  #viewport;
  #sheets;
  /** Ends when the game stops, which a failure does before the stage is removed. */
  #life = new AbortController();
  #presence = new AbortController();
  /** @type {Map<string, Handler>} */
  #handlers = new Map();
  /** @type {Map<string, string>} */
  #keyboardLayout = new Map();
  #depth = 0;
  #startPaused = false;
  #frameRequest = 0;

  /**
   * @param {import("../flatshade.js").FlatshadeGame} element
   * @param {ShadowRoot} shadow
   * @param {string} game
   * @param {string[]} parameters
   * @param {Upload[]} files to start with
   */
  constructor(element, shadow, game, parameters, files) {
    this.#element = element;
    this.#shadow = shadow;
    this.game = game;
    this.parameters = [...parameters, "game", game];
    this.files = files;
    this.box = add(shadow, "div", {});
    this.#picker = add(this.box, "input", { type: "file", hidden: true });
    this.root = add(this.box, "div", {
      className: "stage loading",
      tabIndex: 0,
      role: "application",
    });
    this.#caption();
    this.canvas = add(this.root, "canvas", {});
    this.attention = new Attention(this.root);
    this.attention.watch(this.#presence.signal, () => this.signal("blur"));
    if (this.canLeave())
      addEventListener("focus", this.attention.take, { signal: this.#presence.signal });
    acceptDrops(this.root, (files) => {
      this.attention.take();
      element.open(files);
    });
    this.#viewport = new Viewport(this.root);
    this.#sheets = Promise.all(
      ["shell", "menus", "touch"].map((name) => addStylesheet(this.box, `shell/${name}.css`)),
    );
    const near = this.#sheets.then(() =>
      this.#viewport.watch(
        this.#life.signal,
        () => this.#schedule(),
        () => this.attention.release(),
      ),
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
    return this.attention.focused;
  }

  get chosen() {
    return this.attention.chosen;
  }

  get attended() {
    return this.attention.attended;
  }

  /** @param {{code: string}} language */
  speak(language) {
    this.language = language;
    this.root.lang = language.code;
    this.#caption();
  }

  #caption() {
    this.root.ariaLabel = this.#element.title || say("stage.label");
    for (const caption of /** @type {const} */ (["loading", "click", "tap", "drop"])) {
      this.root.dataset[caption] = say(`stage.${caption}`);
    }
  }

  async dress() {
    const { game } = this;
    addFont();
    // @ts-expect-error: only Chromium tells the keyboard's layout.
    navigator.keyboard?.getLayoutMap().then(
      (/** @type {Map<string, string>} */ layout) => (this.#keyboardLayout = layout),
      () => {},
    );
    // A stylesheet that has been bundled or packed cannot name a file beside it.
    const { map } = GAMES[game];
    if (map) this.box.style.setProperty("--map", `url("${siteUrl(map)}")`);
    await Promise.all([
      this.#sheets,
      addStylesheet(this.box, `games/${game}.css`),
      GAMES[game].icons && addIcons(this.box, `games/${game}.svg`),
    ]);
  }

  /** @type {(code: import("./loader.js").GameCode, content: Upload[]) => void} */
  start(code, content) {
    if (this.#life.signal.aborted) return;
    this.runtime = code.runtime;
    this.content = content;
    this.started = true;
    this.#viewport.measure();
    this.call(code.start, this);
    this.listen(document, "visibilitychange", () => this.signal(document.hidden ? "hide" : "wake"));
    const poll = () => this.chosen && this.#viewport.near && this.signal("poll");
    pollGamepads(poll, POLL_MILLIS, this.#life.signal);
    if (this.#startPaused) this.signal("pause");
    if (this.focused) this.#gesture();
    // The first picture is ready for the browser's next frame, rather than begun in it.
    this.signal("frame");
    this.#schedule();
  }

  /** @param {Record<string, string>} parameters for the next file that is opened */
  setParameters(parameters) {
    this.parameters = [...Object.entries(parameters).flat(), "game", this.game];
    this.signal("parameters");
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.#startPaused = paused;
    this.attention.attended ||= !paused;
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
    this.signal("hide");
    this.close();
    this.#presence.abort();
    this.box.remove();
  }

  /**
   * @param {string} message
   * @param {boolean} mayPass whether trying again could end differently
   */
  fail(message, mayPass = true) {
    this.#giveUp(message, {
      retry: mayPass ? this.onRetry : undefined,
      choose: () => this.chooseFile(null),
    });
  }

  /** Ends the run of a page that was kept for offline play, since the site has moved on. */
  offerUpdate() {
    this.#giveUp(say("failure.outdated"), { update: () => this.emit("outdated", "") });
  }

  /** @type {(message: string, remedies: import("./failure.js").Actions) => void} */
  #giveUp(message, remedies) {
    if (this.#life.signal.aborted) return;
    if (this.onFailure) return this.onFailure(message);
    const focused = this.focused;
    this.close();
    this.root.className = "stage in-menu";
    const leave = this.canLeave() ? () => this.emit("leave", "") : undefined;
    showFailure(this.root, message, { ...remedies, leave }, this.#presence.signal);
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
    this.call(this.#handlers.get(name), value);
  }

  /** @type {(target: EventTarget, type: string, handler: Handler) => void} */
  listen(target, type, handler) {
    const options = { signal: this.#life.signal, passive: false };
    target.addEventListener(type, (event) => this.call(handler, event), options);
  }

  /** @type {(url: string, handler: Handler) => void} */
  fetch(url, handler) {
    fetchFile(url, this.#life.signal).then((file) => this.call(handler, file));
  }

  /** @type {(path: string, handler: Handler) => void} */
  fetchContent(path, handler) {
    fetchContent(path, this.#life.signal).then((file) => this.call(handler, file));
  }

  /** @param {string} path */
  siteUrl(path) {
    return siteUrl(path);
  }

  /** @type {(key: string, name: string, bytes: Int8Array, kept: Handler, lost: Handler) => void} */
  remember(key, name, bytes, kept, lost) {
    remember(key, name, bytes).then((isKept) => this.call(isKept ? kept : lost));
  }

  /** @param {Handler} handler */
  recall(handler) {
    remembered().then((files) => this.call(handler, files));
  }

  /** @param {Handler} refused */
  async askForLastingStorage(refused) {
    // An insecure page has no such call, and a sandboxed one rejects it.
    if (!(await navigator.storage?.persist?.().catch(() => false))) this.call(refused);
  }

  changeLanguage() {
    queueMicrotask(this.onLanguage);
  }

  retry() {
    queueMicrotask(this.onRetry);
  }

  canGoOnline() {
    return HAS_NETWORK;
  }

  /** @param {boolean} wanted */
  setOnline(wanted) {
    queueMicrotask(() => this.onOnline(wanted));
  }

  /** Aborted when the game stops. */
  get life() {
    return this.#life.signal;
  }

  /** @param {Handler | null} handler */
  chooseFile(handler) {
    this.#picker.value = "";
    this.#picker.onchange = async () => {
      const file = this.#picker.files?.[0];
      this.#picker.onchange = null;
      if (file && handler) this.call(handler, await readFile(file));
      else if (file) this.#element.open(file);
    };
    this.#picker.click();
  }

  /** @param {string} code */
  printedOn(code) {
    return this.#keyboardLayout.get(code)?.toUpperCase() ?? "";
  }

  /** @param {string} parameters */
  linkTo(parameters) {
    return HAS_PAGES ? `${siteUrl("index.html")}?${parameters}` : "";
  }

  /** @type {(holder: HTMLElement, copied: Handler, refused: Handler) => void} */
  copy(holder, copied, refused) {
    copyFrom(holder).then((done) => this.call(done ? copied : refused));
  }

  toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : this.#element.requestFullscreen();
    change.catch(() => {});
  }

  isTrial() {
    return this.#element.hasAttribute("data-in-editor");
  }

  canEdit() {
    return HAS_PAGES && !this.network && !this.isTrial();
  }

  /** @type {(kind: import("./edit-copy.js").Kind, source: string, title: string, failed: Handler) => void} */
  editCopy(kind, source, title, failed) {
    import("./edit-copy.js")
      .then(({ editCopy }) => editCopy(kind, source, title, this.canLeave()))
      .catch(() => this.call(failed));
  }

  canLeave() {
    return this.#element.hasAttribute("standalone");
  }

  /**
   * Every call into Java comes through here.
   *
   * @type {(handler: Handler | undefined, value?: unknown) => void}
   */
  call(handler, value = null) {
    if (!handler || this.#life.signal.aborted) return;
    this.#depth++;
    try {
      handler(value);
      // Moving the focus calls back into Java, perhaps while a menu is still half built.
      if (this.#depth === 1) this.#handlers.get("settle")?.(null);
    } catch (fault) {
      console.error(fault);
      this.fail(say("failure.fault"));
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
    if (!this.started || !this.#viewport.near) return;
    this.signal("wake");
    this.#frameRequest = requestAnimationFrame(this.#frame);
  }

  /** Browsers allow sound only after the visitor has used the page. */
  #gesture() {
    if (navigator.userActivation?.hasBeenActive) this.signal("gesture");
  }
}
